//! Pay expectation. Current and past pay are never given.

use words::{Period, currency_at};

use super::{Asked, Meaning};
use crate::vocab::Said;
use crate::vocab::Term::*;

#[derive(Clone, Debug, PartialEq)]
pub struct PayAsk {
    pub currencies: Vec<&'static str>,
    pub periods: Vec<Period>,
    pub minimum: bool,
    /// It wants digits alone.
    pub bare: bool,
}

pub fn currencies_in(text: &str) -> Vec<&'static str> {
    let mut found = Vec::new();
    let mut at = 0;
    while let Some(c) = text[at..].chars().next() {
        let starts_a_word = !c.is_alphabetic() || !text[..at].ends_with(char::is_alphabetic);
        let currency = currency_at(&text[at..]).filter(|_| starts_a_word);
        found.extend(currency.map(|(code, _)| code));
        at += currency.map_or(c.len_utf8(), |(_, len)| len);
    }
    found
}

pub fn periods_in(said: &Said) -> Vec<Period> {
    let named = [(Yearly, Period::Year), (Monthly, Period::Month), (Hourly, Period::Hour)];
    // "40 hours a week" is the working time, and no period of pay.
    let units = if said.has(Count) { Vec::new() } else { said.units() };
    named.into_iter().filter(|(term, _)| said.has(*term)).map(|(_, period)| period).chain(units).collect()
}

pub fn rule(asked: &Asked) -> Option<Meaning> {
    let main = &asked.main;
    let is_wish = main.has(Pay) && main.any(&[Expect, Minimum, Preferred])
        || main.has(Expect) && main.any(&[Yearly, Monthly]) && main.unknown().is_empty();
    let is_other = main.any(&[Current, Previous, Recent, Explain, Count]) && !main.has(Yearly)
        || main.any(&[Current, Previous, Variable, Not]);
    let is_part_time =
        asked.aside.tokens.iter().any(|token| token.word.parse().is_ok_and(|hours: u8| (13..35).contains(&hours)));
    let is_qualified = is_part_time || asked.aside.tokens.len() <= 6 && asked.aside.any(&[Variable, Current]);
    if !is_wish || is_other || is_qualified || !asked.takes_a_value() || main.unknown().len() > 5 {
        return None;
    }
    let label = format!("{} {}", asked.question.label, asked.question.hints.placeholder);
    let mut currencies = currencies_in(&label);
    // A sign or symbol drawn beside the field counts as much as one in the label.
    if currencies.is_empty() {
        currencies = currencies_in(&asked.question.hints.nearby);
    }
    Some(Meaning::Pay(PayAsk {
        currencies,
        periods: [periods_in(main), periods_in(&asked.aside)].concat(),
        minimum: main.has(Minimum),
        bare: asked.anywhere(&[Plain]),
    }))
}

#[cfg(test)]
mod tests {
    use crate::testing::{choose, page_in, text};

    #[test]
    fn the_currency_and_period_are_always_said_or_known() {
        text("Salary expectations", "175,000 USD per year");
        text("Desired starting salary", "175,000 USD per year");
        text("Gehaltswunsch (brutto/Jahr)", "175.000 USD pro Jahr");
        text("Expected monthly salary", "14,583 USD per month");
        let number = "<label>Desired salary <input type=number></label>";
        page_in(Some("US"), number, &["175000"]);
        page_in(Some("DE"), number, &["-"]);
        page_in(None, number, &["-"]);
    }

    #[test]
    fn other_pay_is_not_given() {
        text("Current salary", "-");
        text("Expected on-call pay", "-");
        text("Gehaltsvorstellung (bei 25 Std./Woche)", "-");
        text("Expected salary in Swiss francs", "-");
        text("Besides salary, what do you expect?", "-");
        text("Starting salary at your last employer", "-");
        text("Current and expected salary", "-");
        text("Salary expectation in €", "-");
        text("Desired hourly rate", "-");
        text("Expected bonus compensation", "-");
    }

    #[test]
    fn bands() {
        choose("Desired salary", "$100k - $150k|$150k - $200k|$200k+", "$150k - $200k");
        choose("Desired salary", "£100,000 - £150,000|£150,001 - £200,000", "-");
    }
}
