const LEGAL_FORMS: &str = "inc incorporated llc llp lp ltd limited plc corp corporation co company gmbh mbh ag se kg kgaa ug ohg ev \
    sa sas sarl srl spa sl slu bv nv ab as asa aps oy oyj pty pte pvt sro ltda and und";

/// A company's name without case, accents, punctuation or legal form: equal keys are the same company.
pub fn company_key(name: &str) -> String {
    let name = name.replace(['.', '\'', '’'], "").replace("A/S", "AS").replace('&', " and ");
    let tokens = crate::tokens(&name);
    let mut words: Vec<&str> = tokens.iter().map(|token| token.word.as_str()).collect();
    while words.len() > 1 && words.pop_if(|last| LEGAL_FORMS.split_whitespace().any(|form| form == *last)).is_some() {}
    if words.is_empty() { crate::squeeze(&name) } else { words.join(" ") }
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
    fn no_name_folds_to_nothing() {
        assert_eq!(company_key("SE"), "se");
        assert_ne!(company_key("楽天"), company_key("Яндекс"));
        assert_ne!(company_key("🚀"), company_key("★"));
    }
}
