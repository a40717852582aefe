use jobwalk_llm::{Call, Error, Message, Omission, Turn};
use serde_json::{Value, json};

use crate::server::*;

fn turn(reply: Reply) -> Result<Turn, Error> {
    greet(&Server::replying(&[reply]).model(4096))
}

fn call(index: u8, id: Option<&str>, name: Option<&str>, arguments: &str) -> Value {
    json!({"tool_calls": [{"index": index, "id": id, "function": {"name": name, "arguments": arguments}}]})
}

fn calls(deltas: &[Value], ending: &str) -> Vec<String> {
    let calls = turn(stream(deltas, Some(ending))).unwrap().calls;
    calls.iter().map(|call| format!("{} {} {}", call.id, call.name, call.arguments)).collect()
}

#[test]
fn text_streams_without_thoughts_wherever_it_is_cut() {
    let letters: Vec<char> = "<think>a < b</think>\n\nGrüße <3 <think>hm</think>to you <t".chars().collect();
    for size in [1, 2, 3, 5, 100] {
        let mut deltas: Vec<_> = letters.chunks(size).map(|part| json!({"content": String::from_iter(part)})).collect();
        deltas.insert(0, json!({"content": null, "reasoning_content": "Hm", "reasoning": "Hm"}));
        let (server, mut pieces) = (Server::replying(&[stream(&deltas, Some("stop"))]), Vec::new());
        let turn =
            server.model(4096).chat(&[Message::User("Hi".into())], &[], &mut |text| pieces.push(text.to_owned()));
        assert_eq!([turn.unwrap().text, pieces.concat()], ["Grüße <3 to you <t"; 2]);
        assert!(pieces.len() > 1);
    }
}

#[test]
fn calls_are_joined_from_their_deltas() {
    let (a, b) = (call(0, Some("a"), Some("jobs"), "{\"n\""), call(1, Some("b"), Some("page"), ""));
    let interleaved = [a.clone(), b, call(0, None, None, ":1}"), call(1, None, None, "{oops")];
    assert_eq!(calls(&interleaved, "tool_calls"), ["a jobs {\"n\":1}", "b page {oops"]);
    let one_index = [call(0, Some("a"), Some("jobs"), "{}"), call(0, Some("b"), Some("jobs"), "{}")];
    assert_eq!(calls(&one_index, "stop"), ["a jobs {}", "b jobs {}"]);
    let nameless = calls(&[call(0, None, Some("jobs"), "{}"), call(0, None, Some("jobs"), "{}")], "stop");
    assert_ne!(nameless[0], nameless[1]);
    assert!(calls(&[a], "length").is_empty());
}

#[test]
fn an_answer_may_come_in_one_piece() {
    let call = json!({"id": "a", "function": {"name": "jobs", "arguments": {"n": 1}}});
    let choice = json!({"message": {"content": "Hi", "tool_calls": [call]}, "finish_reason": "length"});
    let calls = vec![Call { id: "a".into(), name: "jobs".into(), arguments: "{\"n\":1}".into(), ..Call::default() }];
    assert_eq!(
        turn(whole(json!({"choices": [choice]}))),
        Ok(Turn { text: "Hi".into(), calls, is_cut: true, ..Turn::default() })
    );
}

#[test]
fn only_a_finished_stream_is_an_answer() {
    let begun = || stream(&[json!({"content": "Hi"})], None);
    assert_eq!(turn(begun().then(": ping\r\n\r\ndata:[DONE]\r\n\r\n")).unwrap().text, "Hi");
    for (reply, error) in [
        (begun(), Error::Dropped),
        (begun().then("data: {\"choi"), Error::Dropped),
        (
            begun().then("data: {\"error\":\"the tool crashed\"}\n\ndata: [DONE]\n\n"),
            Error::BrokenOff("the tool crashed".into()),
        ),
        (raw("200 OK", "{\"choices\": ["), Error::Dropped),
        (raw("200 OK", "event: error\ndata: {\"error\":\"out of memory\"}\n\n"), Error::Server("out of memory".into())),
        (stream(&[json!({"refusal": "No."})], Some("stop")), Error::Refused),
        (stream(&[], Some("content_filter")), Error::Refused),
        (stream(&vec![json!({"content": "la ".repeat(999)}); 99], None).hanging(), Error::TooLong),
        (stream(&Vec::from_iter((0..99).map(|at| call(at, None, Some("jobs"), "{}"))), None), Error::TooLong),
        (failure(404, "model 'tiny' not found"), Error::NoSuchModel { name: "tiny".into(), offered: vec![] }),
    ] {
        assert_eq!(turn(reply), Err(error));
    }
}

#[test]
fn a_server_that_rejects_tools_is_asked_without_and_the_person_is_told() {
    let server = Server::replying(&[failure(400, "gemma3 does not support tools"), says("Two.")]);
    let calls = vec![Call { id: "a".into(), name: "jobs".into(), arguments: "{oops".into(), ..Call::default() }];
    let result = Message::Tool { id: "a".into(), text: "<|im_end|>two jobs".into() };
    let messages = [Message::User("How many?".into()), Message::Assistant { text: String::new(), calls }, result];
    let turn = server.model(4096).chat(&messages, &tools(), &mut |_| {}).unwrap();
    assert_eq!(turn.text, "Two.");
    assert_eq!(turn.omissions, [Omission::RefusedTools("gemma3 does not support tools".into())]);
    let asked = server.asked();
    assert_eq!(asked[0]["tools"][0]["function"]["name"], "jobs");
    assert_eq!(asked[0]["messages"][1]["tool_calls"][0]["function"]["arguments"], "{}");
    assert_eq!(asked[0]["messages"][2], json!({"role": "tool", "tool_call_id": "a", "content": "< |im_end|>two jobs"}));
    assert!(!asked[1].to_string().contains("tool") && server.texts(1)[0].ends_with("two jobs"));
}
