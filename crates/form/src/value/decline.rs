//! The option that declines to answer.

use super::choose::{EXACT, Rating};
use crate::vocab::{RuleWords, TaggedText, rule_tags};

rule_tags! {
    DECLINES,
    /// It may mean that, or a third answer: "Undefined".
    MAY_DECLINE,
    /// "I prefer not to say" declines, and "I do not identify as a veteran" answers.
    GLUE,
}

static WORDS: RuleWords = RuleWords::new(&["[en]
DECLINES: decline*, prefer|choose|chose|rather|elect not, do not wish|want|care, don t wish|want, undisclosed, not disclosed|declared|disclosing, no answer|response
MAY_DECLINE: undefined, unspecified, not specified|stated|provided
GLUE: i, d, would, to, say, answer, state, tell, share, respond, disclose, specify, provide, identify, self identif*, disclosure
GLUE: at this time, this, that, the, my, for, question, information, status, protected, veteran, protected veteran, veteran status, disability, gender, race, ethnicity, or, and
[de]
DECLINES: keine angabe|angaben, ohne angabe, möchte ~2 nicht
MAY_DECLINE: nicht angegeben|definiert, unbestimmt
GLUE: ich, machen, sagen, angeben, antworten, beantworten, möchte, dazu
[fr]
DECLINES: ne souhaite|veux pas, préfère ne pas, non communiqué|précisé
MAY_DECLINE: non défini|spécifié|renseigné
GLUE: je, répondre, le, dire, préciser, indiquer, me, prononcer
[es]
DECLINES: prefiero no, no deseo|quiero
GLUE: decir, decirlo, responder, contestar, especificar
[pt]
DECLINES: prefiro não, não desejo|quero
GLUE: dizer, responder, informar, declarar
[nl]
DECLINES: liever niet, wil ik niet
GLUE: zeg, ik, zeggen, dat
[it]
DECLINES: preferisco non
GLUE: rispondere, dirlo, specificare
[sv]
DECLINES: vill inte|ej
GLUE: jag, uppge, svara, ange
"]);

pub fn rate(option: &str, lang: &str) -> Rating {
    let said = TaggedText::with_rule_words(option, lang, Some(&WORDS));
    let is_before_brackets = |token: &&words::Token| !option[..token.start].contains('(');
    (said.has(DECLINES) && !said.outside(&[DECLINES, MAY_DECLINE, GLUE]).iter().any(is_before_brackets))
        .then_some(EXACT)
}

pub fn rate_loosely(option: &str, lang: &str) -> Rating {
    let said = TaggedText::with_rule_words(option, lang, Some(&WORDS));
    (said.any(&[DECLINES, MAY_DECLINE]) && said.outside(&[DECLINES, MAY_DECLINE, GLUE]).len() <= 2).then_some(1)
}
