use places::Country;

use crate::Profile;

#[derive(Clone, Debug, PartialEq)]
pub struct Phone {
    /// As the person wrote it.
    pub written: String,
    pub country: Option<&'static Country>,
    /// The digits after the dial code.
    pub national: String,
}

impl Phone {
    pub fn parse(written: &str, home: Option<&'static Country>) -> Option<Phone> {
        let digits: String = written.replace("(0)", "").chars().filter(char::is_ascii_digit).collect();
        let international = if written.trim_start_matches('(').starts_with('+') {
            Some(digits.as_str())
        } else {
            digits.strip_prefix("00")
        };
        let country = international.map_or(home, |digits| Country::by_dial(digits, home));
        let national = match (international, country) {
            (Some(digits), Some(country)) => &digits[country.dial.len()..],
            (None, Some(country)) if country.dial == "1" => digits.trim_start_matches('1'),
            _ => &digits,
        };
        // The leading zero is a trunk prefix everywhere but in Italy.
        let national = if country.is_some_and(|country| country.code != "IT") {
            national.trim_start_matches('0')
        } else {
            national
        };
        (national.len() >= 5).then(|| Phone { written: written.to_owned(), country, national: national.to_owned() })
    }

    /// `+15125550142`
    pub fn compact(&self) -> Option<String> {
        self.country.map(|country| format!("+{}{}", country.dial, self.national))
    }
}

impl Profile {
    pub fn phone(&self) -> Option<Phone> {
        Phone::parse(&self.basics.phone, self.country())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn local_and_international_spellings_agree() {
        for (written, home, compact) in [
            ("0151 234 5678", "DE", "+491512345678"),
            ("+49 (0)151 234 5678", "US", "+491512345678"),
            ("0039 06 123456", "DE", "+3906123456"),
            ("1 (512) 555-0142", "US", "+15125550142"),
        ] {
            assert_eq!(Phone::parse(written, Country::by_code(home)).unwrap().compact().unwrap(), compact);
        }
    }
}
