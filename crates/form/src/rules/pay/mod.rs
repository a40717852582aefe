//! Current and past pay are never given, nor is the least that one would take.

mod figure;

pub use figure::target;
use words::{Period, currency_at};

use super::pay_unit::{self, PayUnit};
use crate::question::{Field, Question};
#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Asked, Context, Found, Given, Lesson, Reading, Rule, likely, remark};
use crate::value::Value;
use crate::vocab::Term::{self, *};
use crate::vocab::{TaggedText, currencies_in, periods_in};

pub static RULE: Rule<PayAsk> = Rule {
    name: "pay",
    about: "The pay that you ask for",
    read,
    answer,
    learn,
    evidence: |_| 2,
    differs_by_company: true,
    #[cfg(test)]
    examples: &[
        Example::choice("Desired salary", "$100k - $150k|$150k - $200k|$200k+", "$150k - $200k"),
        Example::choice("Desired salary", "£100,000 - £150,000|£150,001 - £200,000", "-"),
        // Other pay is not given.
        Example::text("Current salary", "-"),
        Example::text("Expected on-call pay", "-"),
        Example::text("Gehaltsvorstellung (bei 25 Std./Woche)", "-"),
        Example::text("Expected salary in Swiss francs", "-"),
        Example::text("Besides salary, what do you expect?", "-"),
        Example::text("Starting salary at your last employer", "-"),
        Example::text("Current and expected salary", "-"),
        Example::text("Salary expectation in €", "-"),
        Example::text("Desired hourly rate", "84 USD per hour?"),
        Example::text("Desired hourly rate", "95 USD per hour").given(r#"{"hourly_rate":95}"#),
        Example::text("Expected bonus compensation", "-"),
    ],
    ..Rule::DEFAULT
};

#[derive(Clone, Debug, PartialEq)]
pub struct PayAsk {
    pub currencies: Vec<&'static str>,
    pub periods: Vec<Period>,
    /// It asks for the least that one would take.
    pub minimum: bool,
    /// It wants digits alone.
    pub bare: bool,
}

const WORDS: &[Term] = &[
    Pay, Expect, Preferred, Minimum, Amount, Currency, Yearly, Monthly, Weekly, Daily, Hourly, Unit, Number, Plain,
    Wish, Job, Work, Include, Our, Within, Purpose, Applying, Current, Hired, Offer, FullTime,
];

fn read(asked: &Asked) -> Option<Reading<PayAsk>> {
    let (main, hints) = (&asked.main, &asked.question.hints);
    let is_wish = main.has(Pay) && main.any(&[Expect, Minimum, Preferred])
        || main.has(Expect) && main.any(&[Yearly, Monthly]) && main.unknown().is_empty();
    let is_of_now = main.before(Current, Pay) || main.has(Current) && !main.has(Applying);
    if !is_wish || is_of_now || main.any(&[Previous, Recent]) || !asked.takes_a_value() {
        return None;
    }
    // What stands in or beside the field counts as much as the label.
    let beside = format!("{}\n{}", hints.placeholder, hints.nearby.replacen(&hints.own_label, "", 1));
    let beside = TaggedText::new(&beside, main.lang);
    let mut currencies = currencies_in(&asked.question.label);
    if currencies.is_empty() {
        currencies = currencies_in(beside.text);
    }
    let ends_in =
        |said: &TaggedText, term| said.tokens.len().checked_sub(1).is_some_and(|last| said.is_at(&[term], last));
    let is_lower_end = |said: &TaggedText| said.has(Minimum) || ends_in(said, From);
    let ask = PayAsk {
        currencies,
        periods: [main, &asked.aside, &beside].into_iter().flat_map(periods_in).collect(),
        minimum: [main, &asked.aside, &beside].into_iter().any(is_lower_end),
        bare: asked.anywhere(&[Plain]),
    };
    let tokens = main.tokens.iter().chain(&asked.aside.tokens);
    let money = tokens.filter(|token| currency_at(token.raw).is_some()).map(|token| token.word.clone());
    // "United States dollars" names no place to work.
    let before_money =
        |hit: &&words::Hit<Term>| main.tokens.get(hit.range().end).is_some_and(|next| currency_at(next.raw).is_some());
    let nations = main.hits.iter().filter(|hit| hit.tag == Named).filter(before_money);
    let nations = nations.filter(|_| ask.currencies.iter().any(|code| code.len() == 3));
    let money: Vec<String> =
        money.chain(nations.flat_map(|hit| &main.tokens[hit.range()]).map(|token| token.word.clone())).collect();
    Some(
        Reading::of_fact(ask, WORDS)
            .with_remarks_of(&[
                Pay, Expect, Amount, Currency, Yearly, Monthly, Weekly, Daily, Hourly, Unit, Number, Plain, FullTime,
            ])
            .passing(remark::is_commentary)
            .taking(money)
            .allowing_the_jobs_names()
            .tolerating(4)
            .doubted_if(
                main.has(Variable) && !main.any(&[Total, And, Include, Amount]),
                "it may not mean your base pay",
            )
            .unsure_if(main.has(Total) || beside.has(Variable), "it may mean more or less than your base pay")
            .doubted_if(ends_in(main, To) || ends_in(&asked.aside, To), "it may ask for the top of a range")
            .doubted_if(main.before(Number, Pay), "it may ask for a count")
            .doubted_if(main.has(Currency) && !main.any(&[And, Include]), "it may ask for the currency alone"),
    )
}

/// The figure follows what the lists beside it show, so it waits for them.
fn answer(ask: &PayAsk, context: &Context) -> Answer {
    let mut ask = ask.clone();
    target(&ask, context.facts)?;
    let is_a_list = |question: &&Question| pay_unit::RULE.took(question);
    for list in sides(context).into_iter().flat_map(|side| side.into_iter().take_while(is_a_list)) {
        let shown = list.values.join(" ");
        let (periods, currencies) = (periods_in(&TaggedText::new(&shown, context.lang)), currencies_in(&shown));
        match pay_unit::RULE.detail(list) {
            Some(PayUnit::Period) if !periods.is_empty() => ask.periods = periods,
            // In "Canadian Dollar (CAD)" the code says more than the word.
            Some(PayUnit::Currency) if !currencies.is_empty() => {
                ask.currencies = currencies.into_iter().max_by_key(|code| code.len()).into_iter().collect();
            }
            _ => return Err("It waits for the period or currency beside it to be chosen.".into()),
        }
    }
    target(&ask, context.facts).map(|found| as_a_bare_figure(found, context))
}

/// A box for digits cannot say the currency, and where the job's country is unknown nothing else does.
fn as_a_bare_figure(found: Found, Context { facts, question, .. }: &Context) -> Found {
    let takes_digits = matches!(&question.field, Field::Text(text) if text.numeric || text.kind == "number");
    match found.value.clone() {
        Value::Pay { amount, currency, per, implied: false, bare }
            if facts.job_country.is_none() && (takes_digits || bare) =>
        {
            let ground = format!("In {currency} per {}, which the form does not say.", per.name());
            likely(Value::Pay { amount, currency, per, implied: true, bare }, ground)
        }
        _ => found,
    }
}

/// Only a figure in the person's own currency and period, or by the hour, is plainly their wish.
fn learn(ask: &PayAsk, given: &Given, Context { facts, profile, .. }: &Context) -> Option<Lesson> {
    let (amount, text, wish) = (given.number().filter(|_| !ask.minimum)?, given.text()?, &profile.jobwalk.pay);
    let local = facts.job_country.map(|country| country.currency.to_owned());
    let named = [currencies_in(text), ask.currencies.clone()].concat();
    let currency = named.iter().find(|code| code.len() == 3).map(|code| (*code).to_owned()).or(local)?;
    let said = TaggedText::new(text, "");
    let per = [said.units(), periods_in(&said), ask.periods.clone()].concat().first().copied().unwrap_or(wish.per);
    let words = |what: &str| format!("{what} is {} {currency} per {}.", words::grouped(amount, ","), per.name());
    let is_near_the_target = wish.target.is_none_or(|target| (target / 3.0..target * 3.0).contains(&amount));
    let sum = match per {
        _ if wish.currency().is_some_and(|own| own != currency) => return None,
        per if per == wish.per && is_near_the_target => {
            Lesson::standing(&["pay", "target"], amount, words("The pay that you ask for"))
        }
        Period::Hour => Lesson::standing(&["hourly_rate"], amount, words("Your rate")),
        _ => return None,
    };
    let in_currency = domain::profile::Edit::set(&["jobwalk", "pay", "currency"], currency.as_str());
    Some(Lesson { edits: [sum.edits, vec![in_currency]].concat(), ..sum })
}

/// The two questions on each side of this one, the nearest first.
pub fn sides<'a>(context: &Context<'a>) -> [Vec<&'a Question>; 2] {
    let (all, at) = (context.questions, context.position());
    [all.iter().take(at).rev().take(2).collect(), all.iter().skip(at + 1).take(2).collect()]
}

#[cfg(test)]
mod tests {
    use crate::testing::{page_in, text};

    #[test]
    fn the_currency_and_period_are_always_said_or_known() {
        text("Salary expectations", "175,000 USD per year");
        text("Desired starting salary", "175,000 USD per year");
        text("Gehaltswunsch (brutto/Jahr)", "175.000 USD pro Jahr");
        text("Expected monthly salary", "14,583 USD per month");
        let number = "<label>Desired salary <input type=number></label>";
        page_in(Some("US"), number, &["175000"]);
        page_in(Some("DE"), number, &["-"]);
        page_in(None, number, &["175000?"]);
    }

    #[test]
    fn the_floor_is_never_written() {
        for label in ["Minimum salary", "Lowest pay", "Desired salary (min)", "Desired salary from", "Mindestgehalt"] {
            text(label, "-");
        }
    }
}
