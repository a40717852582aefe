//! What the person is told of a model's limits.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::job_documents::with_model;
use crate::server::{Answer, Server};
use crate::user::User;

fn completion(message: Value, ending: &str) -> Answer {
    Answer::json(json!({ "choices": [{ "message": message, "finish_reason": ending }] }))
}

fn completions(server: &Server) -> String {
    format!("{}/v1/chat/completions", server.address)
}

fn set_context(user: &User, tokens: u32) {
    let config = user.read("data/config.toml").replace("[model]", &format!("[model]\ncontext = {tokens}"));
    user.write("data/config.toml", config);
}

/// The model reads the CV, and then answers. Returns the chat's entries, and the model's last request.
fn chat_about_a_cv(lines: usize, context: u32) -> (String, Value) {
    let user = User::with_profile();
    user.write("data/cv.md", format!("# Alex\n\n{}- The last line\n", "- Ran a warehouse system\n".repeat(lines)));
    for name in ["achievements", "stories", "profile"] {
        user.write(&format!("data/{name}.md"), "- Moved a ledger\n");
    }
    let server = with_model(&user, &[""]);
    set_context(&user, context);
    let call = json!({ "tool_calls": [{ "id": "a", "function": { "name": "read_cv", "arguments": "{}" } }] });
    let replies = vec![completion(call, "tool_calls"), completion(json!({ "content": "It is fine." }), "stop")];
    server.in_turn(&completions(&server), replies);
    let (mut panel, start) = (user.panel(), Instant::now());
    panel.ok("chat say", json!({ "text": "How is my CV?" }));
    loop {
        let chat = panel.ok("chat get", json!({ "edition": "" }));
        if chat["is_busy"] == false {
            return (chat["entries"].to_string(), serde_json::from_str(&server.asked("completions")[1].body).unwrap());
        }
        assert!(start.elapsed() < Duration::from_secs(60), "{chat}");
    }
}

#[test]
fn a_small_context_holds_a_cv_beside_fewer_tools_and_the_chat_says_so_once() {
    let (entries, request) = chat_about_a_cv(150, 4096);
    assert!(request["messages"][3]["content"].as_str().unwrap().contains("The last line"), "{request}");
    let offered = request["tools"].as_array().unwrap();
    let names: Vec<_> = offered.iter().map(|tool| &tool["function"]["name"]).collect();
    assert_eq!(names[..7], ["read_page", "read_cv", "job_list", "job_show", "read_form", "autofill", "fill"]);
    assert_eq!(entries.matches(&format!("has only {} of its", offered.len())).count(), 1, "{entries}");
    assert!(!entries.contains("only a part"), "{entries}");
}

#[test]
fn the_context_that_the_chat_recommends_holds_all_tools() {
    let (entries, _) = chat_about_a_cv(150, 8192);
    assert!(entries.contains("It is fine.") && !entries.contains("only"), "{entries}");
}

#[test]
fn the_chat_says_when_a_result_was_cut() {
    for (lines, context) in [(280, 4096), (600, 65536)] {
        assert_eq!(chat_about_a_cv(lines, context).0.matches("only a part of what was looked up").count(), 1);
    }
}

#[test]
fn the_test_lets_a_model_think_and_says_when_the_context_is_a_guess() {
    let user = User::new();
    let server = with_model(&user, &[""]);
    server.on(&completions(&server), |asked| {
        match serde_json::from_str::<Value>(&asked.body).unwrap()["max_tokens"].as_u64() {
            Some(..2000) => completion(json!({ "reasoning_content": "Grass is" }), "length"),
            _ => completion(json!({ "content": r#"{"colour": "green"}"# }), "stop"),
        }
    });
    assert!(user.text(&["model", "test"]).contains("4096 tokens are assumed"));
    set_context(&user, 8192);
    assert!(user.text(&["model", "test"]).contains("holds 8192 tokens"));
}

#[test]
fn a_review_says_when_the_model_read_only_a_part() {
    let user = User::with_profile();
    let duties = (0..200).map(|number| format!("You have experience with system number {number}.\n"));
    user.write("advert.txt", format!("Requirements\n{}", duties.collect::<String>()));
    user.ok(&["job", "add", "--company", "Tern", "--title", "Engineer", "--text", "advert.txt"]);
    let _server = with_model(&user, &[r#"{"must_haves": [], "score": 50, "summary": "The work fits in part."}"#]);
    assert!(user.text(&["job", "fit", "1"]).contains("read only a part of the posting"));
}

#[test]
fn a_letter_has_room_for_each_of_its_facts() {
    let user = User::with_profile();
    let skills = ["Rust", "Kubernetes", "PostgreSQL", "Kafka"];
    let achievement = |skill| format!("## {skill}\n\nResult: Built a service with {skill}.\n\n");
    user.write("data/achievements.md", skills.map(achievement).concat());
    user.write("advert.txt", format!("Requirements\n{}", skills.join("\n")));
    user.ok(&["job", "add", "--company", "Tern", "--title", "Engineer", "--text", "advert.txt"]);
    let server = with_model(&user, &[r#"{"paragraphs": ["I moved a ledger to Rust."]}"#]);
    user.ok(&["cover-letter", "1"]);
    let request: Value = serde_json::from_str(&server.asked("completions")[0].body).unwrap();
    let prompt = request["messages"][1]["content"].as_str().unwrap();
    let facts = (1..).take_while(|number| prompt.contains(&format!("\n{number}. "))).count();
    let paragraphs = &request["response_format"]["json_schema"]["schema"]["properties"]["paragraphs"];
    assert!(facts > 3 && paragraphs["minItems"] == facts && paragraphs["maxItems"] == facts, "{request}");
}

#[test]
fn a_letter_about_someone_else_gives_way_to_the_template() {
    let user = User::with_profile();
    user.write("advert.txt", "Requirements\nRust");
    user.ok(&["job", "add", "--company", "Tern", "--title", "Engineer", "--text", "advert.txt"]);
    let _server = with_model(&user, &[r#"{"paragraphs": ["The applicant moved a ledger to Rust."]}"#]);
    let letter = user.ok(&["cover-letter", "1"]);
    assert!(letter["author"] == "jobwalk" && letter["notes"].to_string().contains("first person"), "{letter}");
}

#[test]
fn a_model_that_fails_replaces_no_written_letter() {
    let user = User::with_profile();
    user.ok(&["job", "add", "--company", "Tern", "--title", "Engineer"]);
    user.ok(&["cover-letter", "1", "--text", "Dear Tern, I wrote this."]);
    let _server = with_model(&user, &["no JSON"]);
    let (code, reply) = user.json(&["cover-letter", "1", "--again"]);
    assert!(code == Some(1) && reply.to_string().contains("stays as it was"), "{reply}");
    assert!(user.text(&["cover-letter", "1"]).contains("I wrote this."));
}

#[test]
fn a_cloud_model_behind_a_local_address_is_refused_when_it_is_set() {
    let (code, reply) = User::new().json(&["model", "set", "127.0.0.1:9", "--name", "big:120b-cloud"]);
    assert!(code == Some(1) && reply.to_string().contains("Ollama's cloud"), "{reply}");
}
