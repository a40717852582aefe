//! Lengths of time in words: "four weeks", "3 Monate".

use crate::{Period, Token};

const UNITS: [(Period, &str); 5] = [
    (
        Period::Hour,
        "hour hours hr hrs h stunde stunden std heure heures hora horas uur uren ora ore timme timmar timer hod hodinu godz",
    ),
    (Period::Day, "day days tag tage tagen jour jours dia dias dag dagen giorno giorni dagar dage dager"),
    (
        Period::Week,
        "week weeks wk wks woche wochen semaine semaines semana semanas weken settimana settimane vecka veckor uge uger uke uker",
    ),
    (
        Period::Month,
        "month months mo mos mth monat monate monaten monats mois mes meses maand maanden mese mesi manad manader maned maneder mesic",
    ),
    (Period::Year, "year years yr yrs jahr jahre jahren ans annee annees ano anos jaar jaren anno anni ar"),
];

const NUMBERS: [&str; 12] = [
    "one ein eine einen einem un une uno una um uma een",
    "two zwei deux dos dois duas twee due tva",
    "three drei trois tres drie tre",
    "four vier quatre cuatro quatro quattro fyra",
    "five funf cinq cinco vijf cinque fem",
    "six sechs seis zes seks",
    "seven sieben siete sete zeven sette",
    "eight acht huit ocho oito otto",
    "nine neun neuf nueve nove negen",
    "ten zehn dix diez tien dieci",
    "eleven",
    "twelve zwolf douze doce twaalf",
];

fn listed(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// The unit that a folded word names.
pub fn time_unit(word: &str) -> Option<Period> {
    UNITS.iter().find(|(_, names)| listed(names, word)).map(|(unit, _)| *unit)
}

/// A whole number in digits, or up to twelve in words.
pub fn count(token: &Token) -> Option<u16> {
    token
        .word
        .parse()
        .ok()
        .or_else(|| (1..).zip(NUMBERS).find(|(_, names)| listed(names, &token.word)).map(|(number, _)| number))
}
