//! Drives a date field. A calendar that comes up is the surest way, since its days cannot be misread. Otherwise the date
//! is typed in the page's own format. Either way it is read back as a date.

use dom::{El, NodeId, Tree};
use domain::profile::Notice;
use protocol::page::Step;
use words::Month;

use super::calendar::{distance, shown};
use super::widget::{Patience, Widget};
use super::{Miss, Walk};
use crate::question::{DatePart, Field, Question, Text};
use crate::read::dropdown::input_of;
use crate::rules::start;
use crate::value::{DateFormat, Value, hinted_format, shows_date, usual_format};

/// A date further away than this many sheets is typed first.
const NEAR_SHEETS: u32 = 6;
impl Walk<'_> {
    /// Returns whether the field still shows the date once it was left.
    async fn type_date(&mut self, widget: &mut Widget, when: Month, format: &DateFormat) -> Result<bool, Miss> {
        let (node, Some(text)) = (widget.keys, format.write(when)) else { return Ok(false) };
        for step in [Step::Write { node, text: text.clone() }, Step::Type { node, text }] {
            self.act_on(widget, vec![Step::Focus { node }, step, widget.key("Tab")]).await?;
            self.close(widget).await?;
            self.watch(widget, Patience::of(30), &|_| false).await?;
            let tree = Tree::new(&widget.snapshot);
            let is_refused = tree.node(node).is_some_and(|input| input.attr("aria-invalid") == "true");
            if shows_date(&widget.typed(), when, Some(format)) && !is_refused {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn usual_format(&self, question: &Question) -> Option<DateFormat> {
        usual_format(question.language(self.view.form.lang), self.facts.month_first())
    }

    async fn enter_date(&mut self, widget: &mut Widget, question: &Question, when: Month) -> Result<(), Miss> {
        let can_type =
            Tree::new(&widget.snapshot).node(widget.keys).is_some_and(|el| el.is("input") && !el.has("readonly"));
        let (hinted, usual) =
            (hinted_format(question).filter(|_| can_type), self.usual_format(question).filter(|_| can_type));
        let Some((sheet, _)) = shown(widget) else {
            let format = hinted.or(usual).ok_or(Miss::WouldNotOpen)?;
            // A picker that understood a date in words shows it again in its own way.
            let guess = format.write(when).filter(|text| hinted_format(question).is_none() && text.contains(' '));
            let is_taken = self.type_date(widget, when, &format).await? && Some(widget.typed()) != guess;
            return if is_taken { Ok(()) } else { Err(Miss::NotKept) };
        };
        let is_far = distance(sheet, when).unsigned_abs() > NEAR_SHEETS;
        let Some(format) = hinted.clone().or(usual) else { return self.pick_day(widget, when).await };
        if !is_far {
            match self.pick_day(widget, when).await {
                Err(Miss::WouldNotOpen) => {}
                picked => return picked,
            }
        }
        if self.type_date(widget, when, &format).await? && hinted.is_some() {
            return Ok(());
        }
        // Typing has brought the day near, and the click leaves no doubt about the format.
        self.pick_day(widget, when).await?;
        // A click on the day that is chosen may take it out.
        if widget.typed().is_empty() { self.pick_day(widget, when).await } else { Ok(()) }
    }

    /// The date that a value comes to. A length of notice counts from today.
    fn day_of(&self, question: &Question, value: &Value) -> Option<Month> {
        let format = hinted_format(question).or_else(|| self.usual_format(question));
        let after_notice = || match value {
            Value::Given(all) if start::RULE.took(question) => Notice::parse(all.first()?),
            _ => None,
        };
        let day = value.date(format.as_ref()).or_else(|| Some(after_notice()?.earliest_start(self.facts.today).into()));
        day.filter(|day| day.month.is_some())
    }

    /// For a widget that is known to take a date. Its calendar is open, if it has one.
    pub(super) async fn date_widget(
        &mut self,
        mut widget: Widget,
        question: &Question,
        value: &Value,
    ) -> Result<Vec<String>, Miss> {
        let Some(when) = self.day_of(question, value) else {
            self.close(&mut widget).await?;
            return Err(Miss::TakesOnly("a date, written as 2027-03-31".to_owned()));
        };
        let done = self.enter_date(&mut widget, question, when).await;
        self.close(&mut widget).await?;
        let shows_it = |now: &Question| now.values.iter().any(|text| shows_date(text, when, None));
        let miss = match done {
            Ok(()) => match self.read_back(question, Patience::AMPLE.quiet_ms, &shows_it).await {
                Err(miss) => miss,
                shown => return shown,
            },
            Err(miss) => miss,
        };
        Err(self.fail(question, miss).await)
    }

    /// `None` if it is a plain text field after all.
    pub(super) async fn date(
        &mut self,
        question: &Question,
        field: &Text,
        value: &Value,
    ) -> Result<Option<Vec<String>>, Miss> {
        let input = Tree::new(&self.view.snapshot).node(question.node).and_then(input_of).map(El::id);
        let mut widget = self.grasp(question, input).await?;
        if self.open_calendar(&mut widget, field.date).await? || field.date {
            return self.date_widget(widget, question, value).await.map(Some);
        }
        self.close(&mut widget).await.map(|()| None)
    }

    /// Whether to find out if the field has a picker.
    pub(super) fn may_be_picker(&self, question: &Question, value: &Value) -> bool {
        let Field::Text(field) = &question.field else { return false };
        let is_a_date = || match value {
            Value::Date { part, .. } => part.is_none() && value.date(None).is_some_and(|when| when.month.is_some()),
            Value::Start { .. } | Value::StartOn { .. } | Value::Given(_) => {
                question.may_ask_for_a_date(self.view.form.lang)
            }
            _ => false,
        };
        matches!(field.kind.as_str(), "text" | "tel" | "search")
            && (field.date || !self.view.snapshot.scriptless && is_a_date())
    }

    /// A date in a box for each part.
    pub(super) async fn split_date(
        &mut self,
        question: &Question,
        parts: &[(DatePart, NodeId)],
        value: &Value,
    ) -> Result<Vec<String>, Miss> {
        let given = |at: usize| match value {
            Value::Given(all) if !all.first()?.contains(['-', ' ']) => {
                all[0].split(['/', '.']).nth(at).map(str::to_owned)
            }
            _ => value.date_part(parts[at].0),
        };
        let texts: Option<Vec<String>> = (0..parts.len()).map(given).collect();
        let texts = texts.ok_or(Miss::Other("Your profile does not have this date so exactly.".to_owned()))?;
        let numbers = |text: &str| text.split('/').map(|part| part.parse::<u16>().ok()).collect::<Vec<_>>();
        let is_same = |now: &Question| numbers(&now.values.concat()) == numbers(&texts.join("/"));
        let mut steps = self.approach(question);
        // Text that is put into a drawn part would show there, whether or not the library took it in.
        let are_inputs = self.view.snapshot.nodes.iter().any(|node| node.id == question.node && node.tag == "input");
        for is_typed in [false, true].into_iter().filter(|is_typed| *is_typed || are_inputs) {
            for (&(_, node), text) in parts.iter().zip(texts.iter().cloned()) {
                let enter = if is_typed { Step::Type { node, text } } else { Step::Write { node, text } };
                steps.extend([Step::Focus { node }, enter, Step::Blur { node }]);
                // Each part goes in a message of its own, so that the page has drawn the one before.
                self.act(std::mem::take(&mut steps), Vec::new()).await?;
            }
            if let Ok(shown) = self.read_back(question, 100, &is_same).await {
                return Ok(shown);
            }
        }
        Err(self.fail(question, Miss::NotKept).await)
    }
}
