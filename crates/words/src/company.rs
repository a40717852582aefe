use crate::is_among;

const LEGAL_FORMS: &str = "inc incorporated llc llp lp ltd limited plc corp corporation co company gmbh mbh ag se kg kgaa ug ohg ev \
    sa sas sarl srl spa sl slu bv nv ab as asa aps oy oyj pty pte pvt sro ltda and und";

/// A company's name without case, accents, punctuation or legal form: equal keys are the same company.
pub fn company_key(name: &str) -> String {
    let name = name.replace(['.', '\'', '’'], "").replace("A/S", "AS").replace('&', " and ");
    let tokens = crate::tokens(&name);
    let mut words: Vec<&str> = tokens.iter().map(|token| token.word.as_str()).collect();
    while words.len() > 1 && words.pop_if(|last| is_among(LEGAL_FORMS, last)).is_some() {}
    if words.is_empty() { crate::squeeze(&name) } else { words.join(" ") }
}

/// "Ltd", "S.A." and the like.
pub fn is_legal_form(word: &str) -> bool {
    company_key(&format!("x {word}")) == "x"
}

const ANONYMOUS: &str = "confidential undisclosed anonymous unknown unnamed stealth private hidden withheld disclosed stated \
    specified given various tbc tbd na agency recruiter client vertraulich anonym unbekannt confidentiel confidentielle \
    confidencial vertrouwelijk riservata";
const OF_ANY_EMPLOYER: &str = "not a an the our via employer company advertiser name startup start up mode recruitment firma \
    unternehmen entreprise empresa azienda";

/// Whether it only stands in for a name, as "Confidential" does, so that two jobs under it have nothing in common.
pub fn is_anonymous(company: &str) -> bool {
    let key = crate::key(&company.split('(').next().unwrap_or_default().replace('/', ""));
    let mut telling = key.split(' ').filter(|word| !is_among(OF_ANY_EMPLOYER, word)).peekable();
    telling.peek().is_some() && telling.all(|word| is_among(ANONYMOUS, word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn legal_forms_and_accents_do_not_count() {
        assert_eq!(company_key("Müller GmbH & Co. KG"), company_key("MULLER"));
        assert_eq!(company_key("Acme, Inc."), company_key("Acme S.A."));
        assert_ne!(company_key("The Flex"), company_key("Flex Living"));
    }

    #[test]
    fn stand_ins_for_a_name() {
        assert!(["Confidential", "Stealth Startup", "Not disclosed (via Hays)", "N/A"].into_iter().all(is_anonymous));
        assert!(!["Confidential Waste Ltd", "The Company", "Mode", "楽天", "★"].into_iter().any(is_anonymous));
    }

    #[test]
    fn no_name_folds_to_nothing() {
        assert_eq!(company_key("SE"), "se");
        assert_ne!(company_key("楽天"), company_key("Яндекс"));
        assert_ne!(company_key("🚀"), company_key("★"));
    }
}
