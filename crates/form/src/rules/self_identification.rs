use crate::question::{Field, Question};
#[cfg(test)]
use crate::rule::Example;
use crate::rule::{Answer, Context, Given, Lesson, NoAnswer, Rule, certain};
use crate::value::Value;
use crate::vocab::Term::Sex;
use crate::vocab::{RuleWords, TaggedText, rule_tags};

pub static RULE: Rule = Rule {
    name: "self-identification",
    about: "Declining to say your gender, race, veteran status or disability, if you have opted in",
    by_control,
    answer,
    learn,
    #[cfg(test)]
    examples: &[
        Example::choice("Gender", "Male|Female|Decline to self-identify", "Decline to self-identify").given(OPTED_IN),
        Example::choice(
            "Are you a veteran?",
            "I do not identify as a veteran|I don't wish to answer",
            "I don't wish to answer",
        )
        .given(OPTED_IN),
        Example::boxes(
            "Tick one",
            "I have a disability|I have no disability|I prefer not to say",
            "I prefer not to say",
        )
        .given(OPTED_IN),
        Example::choice("Geschlecht", "weiblich|männlich|Keine Angabe", "Keine Angabe").given(OPTED_IN),
        Example::choice("Gender", "Male|Female|Decline to self-identify", "(personal)"),
        // With no such option, nothing is chosen.
        Example::choice("Gender", "Male|Female|I prefer to self-describe", "(personal)").given(OPTED_IN),
        Example::choice("Gender", "Male|Female|Undefined", "Undefined?").given(OPTED_IN),
        Example::choice("Have you worked with people with disabilities?", "Yes|No|Prefer not to say", "(personal)")
            .given(OPTED_IN),
        // To decline these may cost the job.
        Example::choice("Have you been convicted of a crime?", "Yes|No|I decline to answer", "(personal)")
            .given(OPTED_IN),
        Example::choice("Citizenship", "US citizen|Other|I decline to answer", "(personal)").given(OPTED_IN),
    ],
    ..Rule::DEFAULT
};

#[cfg(test)]
const OPTED_IN: &str = r#"{"decline_self_identification":true}"#;

rule_tags! {
    /// What employers count for their statistics.
    COUNTED,
    /// Personal data that bears on the hiring itself.
    DECIDING,
    /// The question may be about the people that one works with.
    OF_WORK,
}

static WORDS: RuleWords = RuleWords::new(&["[en]
COUNTED: gender*, sex, sexual*, pronoun*, race, races, racial, ethnic*, hispanic, latin*, aboriginal, indigenous, ancestry, veteran*, military, armed forces
COUNTED: disab*, impairment*, neurodiver*, religio*, transgender, lgbt*, socio economic, socioeconomic, free school meals, caring responsibilities
COUNTED: age range|group|bracket|band, your age, current age, marital, community background, self identif*, demographic*, first generation, identify as
OF_WORK: experience*, worked, working with, work with, caring for, care for, serve, serving, support*, teach*, treat*, providing, comfortable, willing, able to, familiar, trained, training, patients, clients, residents, students, children, people, individuals
DECIDING: convict*, criminal, felony, arrest*, citizen*, visa, authorized, authorised, accommodation*, adjustment*, clearance, consent*, certify
[de]
COUNTED: geschlecht*, pronomen, *behinder*, herkunft, religion*, altersgruppe
DECIDING: vorstraf*, vorbestraft, staatsangehörig*
[fr]
COUNTED: genre, sexe, pronom*, handicap*, rqth, ethni*, autochtone*, minorité*
[es]
COUNTED: género, sexo, pronombre*, discapacidad*, etnia, raza, veterano*
[pt]
COUNTED: gênero, género, sexo, raça, etnia, deficiência, orientação sexual
[nl]
COUNTED: geslacht, gender, arbeidsbeperking
[it]
COUNTED: genere, sesso, disabilità
[sv]
COUNTED: kön
"]);

fn by_control(question: &Question, lang: &str) -> Option<()> {
    let tagged = |text| TaggedText::with_rule_words(text, lang, Some(&WORDS));
    let label = tagged(&question.label);
    let options: Vec<TaggedText> = question.options().iter().take(12).map(|option| tagged(&option.label)).collect();
    let by_options = options.iter().filter(|option| option.any(&[COUNTED, Sex])).count() >= 2;
    let is_a_choice = !question.options().is_empty() || matches!(question.field, Field::Combo(_));
    // The small print on disability speaks of accommodation, and is no question about it.
    let is_deciding =
        label.has(DECIDING) && label.tokens.len() < 30 || options.iter().any(|option| option.has(DECIDING));
    let sentences = words::sentences(&question.label);
    let asks = tagged(crate::rule::asking(&sentences));
    let is_of_work = asks.at(OF_WORK).is_some_and(|at| asks.at(COUNTED).is_none_or(|counted| at < counted));
    (is_a_choice && (label.has(COUNTED) && !is_of_work || by_options) && !is_deciding).then_some(())
}

fn answer((): &(), Context { profile, .. }: &Context) -> Answer {
    match profile.jobwalk.decline_self_identification {
        Some(true) => Ok(certain(Value::Declined, "wish not to self-identify")),
        _ => Err(NoAnswer::Quiet("You have not opted in.")),
    }
}

/// Any other answer is personal data, and is never kept.
fn learn((): &(), given: &Given, context: &Context) -> Option<Lesson> {
    let words = "You decline to self-identify, and jobwalk may choose that option for you.";
    Value::Declined
        .is_shown_by(given.values, context.lang)
        .then(|| Lesson::standing(&["decline_self_identification"], true, words))
}
