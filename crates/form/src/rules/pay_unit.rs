//! Such a list is known only by the pay beside it, so it is found in the second pass over the questions.

use super::pay::{self, PayAsk};
use crate::question::Question;
#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Context, Found, NoAnswer, Rule, certain};
use crate::value::Value;
use crate::vocab::{TaggedText, currencies_in, period_named, periods_in};

pub static RULE: Rule<PayUnit> = Rule {
    name: "pay-unit",
    about: "A list of periods or currencies beside the pay",
    answer,
    #[cfg(test)]
    examples: &[Example::page(
        "<label>Currency <select><option>EUR<option>USD</select></label>[Desired pay]",
        &["USD", "175,000 USD per year"],
    )],
    ..Rule::DEFAULT
};

#[derive(Debug, PartialEq)]
pub enum PayUnit {
    Period,
    Currency,
}

/// What a list holds, if it is nothing but periods or nothing but currencies.
pub fn listed_in(question: &Question, lang: &str) -> Option<PayUnit> {
    let labels = || {
        question.options().iter().map(|option| option.label.as_str()).chain(question.values.iter().map(String::as_str))
    };
    let most_are = |test: &dyn Fn(&str) -> bool| {
        labels().filter(|label| words::tokens(label).len() <= 5 && test(label)).count() * 2 > labels().count()
    };
    let is_a_period = |label: &str| period_named(&TaggedText::new(label, lang)).is_some();
    if question.is_text() || question.takes_several() {
        None
    } else if most_are(&is_a_period) {
        Some(PayUnit::Period)
    } else {
        most_are(&|label| !currencies_in(label).is_empty() && !label.contains(char::is_numeric))
            .then_some(PayUnit::Currency)
    }
}

/// A list is set only for a figure that is still to be written. One that the person typed keeps its meaning.
fn answer(unit: &PayUnit, context: &Context) -> Answer {
    const NO_FIGURE: NoAnswer = NoAnswer::Quiet("It is set only for a figure that jobwalk writes.");
    let facts = context.facts;
    let mut beside = pay::sides(context).into_iter().filter_map(|side| side.into_iter().find(|it| !RULE.took(it)));
    let (figure, ask) = beside.find_map(|it| Some((it, pay::RULE.detail(it)?))).ok_or(NO_FIGURE)?;
    if figure.is_answered() || facts.doubt(&figure.wording).is_some() {
        return Err(NO_FIGURE);
    }
    let Ok(Found { value: Value::Pay { currency, per, .. }, fact, is_certain: true, .. }) = pay::target(ask, facts)
    else {
        return Err(NO_FIGURE);
    };
    let shown = periods_in(&TaggedText::new(&context.question.values.join(" "), context.lang));
    let is_as_good = ask.periods.is_empty()
        && pay::target(&PayAsk { periods: shown.clone(), ..ask.clone() }, facts).is_ok_and(|it| it.is_certain);
    let value = match (unit, shown.first()) {
        (PayUnit::Period, Some(shown)) if is_as_good => Value::Period(*shown),
        (PayUnit::Period, _) => Value::Period(per),
        (PayUnit::Currency, _) => Value::Currency(currency),
    };
    Ok(certain(value, fact))
}

#[cfg(test)]
mod tests {
    use crate::testing::{answers, facts, read};

    /// What the figure and its list get, once the list shows `shown`.
    fn beside(options: &str, shown: &str, figure: &[&str]) -> Vec<String> {
        let options = options.replace('|', "<option>");
        let mut form =
            read(&format!("<div><label>Desired pay <input></label><select><option>{options}</select></div>"));
        form.questions[0].values = figure.iter().map(|text| text.to_string()).collect();
        form.questions[1].values = vec![shown.to_owned()];
        answers(&facts(), &form)
    }

    #[test]
    fn the_figure_waits_until_the_lists_beside_it_agree() {
        let periods = "Hourly|Weekly|Monthly|Yearly";
        assert_eq!(beside(periods, "Hourly", &[]), ["-", "Yearly"]);
        assert_eq!(beside(periods, "Yearly", &[]), ["175,000 USD per year", "Yearly"]);
        assert_eq!(beside(periods, "Monthly", &[]), ["14,583 USD per month", "Monthly"]);
        assert_eq!(beside("Hourly|Daily", "Hourly", &[]), ["-", "-"]);
        assert_eq!(beside("EUR|USD", "EUR", &[]), ["-", "USD"]);
        assert_eq!(beside("EUR|USD", "USD", &[]), ["175,000 USD per year", "USD"]);
    }

    #[test]
    fn a_figure_that_the_person_typed_keeps_its_period() {
        assert_eq!(beside("Hourly|Yearly", "Hourly", &["95"])[1], "-");
    }
}
