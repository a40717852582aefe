use super::{Asked, Meaning};
use crate::vocab::Term::*;

pub fn rule(asked: &Asked) -> Option<Meaning> {
    let main = &asked.main;
    let named = !main.places.is_empty() || main.unknown().iter().any(|token| token.is_capitalised());
    let moves = main.has(Move) && (named || main.any(&[Location, City, Country, Region]));
    let asks = (main.has(Relocate) || moves) && (main.any(&[Willing, Available]) || main.only(&[Relocate]));
    // "Do you live here, or would you move?" also asks how far away one lives.
    let is_other = main.any(&[Assist, Travel, Need, What, Where, Explain, Previous, Reside, Not, When])
        || main.has(Or) && main.unknown().len() > 2;
    let is_list =
        !asked.question.options().is_empty() && main.any(&[Location, City, Country, Region]) && !asked.is_yes_no();
    let is_short = main.unknown().len() <= 4;
    (asks && !is_other && !is_list && is_short).then_some(Meaning::Relocate { named })
}

#[cfg(test)]
mod tests {
    use crate::testing::choose;

    #[test]
    fn willingness() {
        choose("Would you be willing to relocate to Denver?", "Yes|No", "No");
        choose("Would you be willing to move to another city?", "Yes|No", "No");
        choose("Umzugsbereitschaft", "Ja|Nein", "Nein");
        choose("Open to relocation?", "Gladly|I can't move at present", "I can't move at present");
    }

    #[test]
    fn questions_that_ask_more_stay_open() {
        choose("Are you willing to relocate to Austin?", "Yes|No", "-");
        choose("Do you live near Round Rock or are you willing to relocate?", "Yes|No", "-");
        choose("Would you be willing to move to night shifts?", "Yes|No", "-");
        choose("Open to relocation?", "Yes|No, and I dislike trains|No, but I would fly in", "-");
        choose("Sind Sie bereit, statt eines Umzugs zu pendeln?", "Ja|Nein", "-");
        choose("Will you need relocation assistance?", "Yes|No", "-");
    }
}
