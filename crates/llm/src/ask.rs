//! Answers that follow a schema.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::catalogue::Kind;
use crate::{Error, Message, Model, Turn};

/// Less than this holds no question.
const LEAST_ROOM: usize = 200;

pub(crate) struct Question<'a, T, U> {
    pub prompt: String,
    pub schema: Value,
    pub check: Box<dyn Fn(T) -> Result<U, String> + 'a>,
}

impl Model {
    /// `prompt` gets the room that `system` leaves, and may be called again with less.
    ///
    /// Local servers enforce the schema without showing it to the model, so `system` should describe the answer. The
    /// properties are written in the order of their names.
    pub fn ask<T: DeserializeOwned, U>(
        &self,
        system: &str,
        prompt: &dyn Fn(usize) -> String,
        schema: &Value,
        answer_tokens: u32,
        check: &dyn Fn(T) -> Result<U, String>,
    ) -> Result<U, Error> {
        let question = |room| Ok(Question { prompt: prompt(room), schema: schema.clone(), check: Box::new(check) });
        self.ask_fitted(system, &question, answer_tokens)
    }

    /// For a schema and a check that depend on how much of the prompt fits.
    pub(crate) fn ask_fitted<'a, T: DeserializeOwned, U>(
        &self,
        system: &str,
        question: &dyn Fn(usize) -> Result<Question<'a, T, U>, Error>,
        answer_tokens: u32,
    ) -> Result<U, Error> {
        let mut room = self.room(answer_tokens).saturating_sub(system.len());
        let (mut most_tokens, mut correction, mut rejected_size) = (answer_tokens, String::new(), None);
        loop {
            let Question { prompt, schema, check } = fitted(question, room.saturating_sub(correction.len()))?;
            let size = prompt.len();
            let is_hopeless = (system.len() + size) / 4 > self.context() as usize;
            if is_hopeless || rejected_size.is_some_and(|rejected| size >= rejected) {
                return Err(Error::ContextTooSmall);
            }
            let body = self.constrained(system, prompt + &correction, schema, most_tokens);
            let turn = match self.complete(body, &mut |_| {}) {
                Err(Error::ContextTooSmall) if rejected_size.is_none() => {
                    (room, rejected_size) = (size / 2, Some(size));
                    continue;
                }
                turn => turn?,
            };
            let fault = match parse(&turn).and_then(check) {
                Ok(result) => return Ok(result),
                Err(fault) => self.transport.shown(&fault),
            };
            if !correction.is_empty() {
                return Err(Error::Invalid(fault));
            }
            correction = format!("\n\nYour last answer was rejected. {fault}\nAnswer again, with only the JSON.");
            if turn.is_cut {
                // The context was fuller than reckoned, or the model spent its tokens on thinking.
                room = room / 4 * 3;
                most_tokens = answer_tokens.saturating_mul(8).min(self.context() / 2).max(answer_tokens);
            }
        }
    }

    fn constrained(&self, system: &str, prompt: String, schema: Value, most_tokens: u32) -> Value {
        let mut body = json!({
            "messages": [Message::System(system.into()).to_wire(), Message::User(prompt).to_wire()],
            "response_format": {"type": "json_schema", "json_schema": {"name": "answer", "schema": schema}},
            "max_tokens": most_tokens,
            "temperature": 0.2,
        });
        // Thinking would use up the answer's tokens.
        match self.kind {
            Kind::LlamaCpp => body["chat_template_kwargs"] = json!({"enable_thinking": false}),
            Kind::Ollama => body["reasoning_effort"] = "none".into(),
            Kind::LmStudio | Kind::Other => {}
        }
        body
    }
}

pub(crate) fn object(fields: Value) -> Value {
    let names: Vec<&String> = fields.as_object().into_iter().flat_map(|fields| fields.keys()).collect();
    json!({"type": "object", "properties": fields, "required": names, "additionalProperties": false})
}

/// Letters outside ASCII take more tokens, about as their bytes do, so such a prompt is offered fewer characters.
fn fitted<'a, T, U>(
    question: &dyn Fn(usize) -> Result<Question<'a, T, U>, Error>,
    room: usize,
) -> Result<Question<'a, T, U>, Error> {
    if room < LEAST_ROOM {
        return Err(Error::ContextTooSmall);
    }
    let first = question(room)?;
    match first.prompt.len() {
        bytes if bytes > room => question(room.saturating_mul(room) / bytes),
        _ => Ok(first),
    }
}

fn parse<T: DeserializeOwned>(turn: &Turn) -> Result<T, String> {
    let text = turn.text.trim();
    let fenced = text.strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    serde_json::from_str(fenced.map_or(text, |inner| inner.trim_start_matches("json"))).map_err(|error| match error {
        _ if turn.is_cut => "It was too long, and was cut off. Be briefer.".into(),
        error if error.is_data() => format!("It does not follow the schema: {error}."),
        _ => "It was not valid JSON.".into(),
    })
}
