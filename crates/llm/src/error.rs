use std::time::Duration;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error("Stopped.")]
    Cancelled,
    #[error("That is no model server's address. Write one like http://127.0.0.1:8080, with no key or password in it.")]
    Address,
    #[error("Cannot reach the model at {server}: {cause}. Start its server, or correct the address.")]
    Unreachable { server: String, cause: String },
    #[error("What answers at {0} is no OpenAI-compatible model server. Correct the address.")]
    NoModelServer(String),
    #[error("The server at {0} redirects to another address, which is not followed. Enter the final address.")]
    Redirected(String),
    #[error("The model sent nothing for {seconds} s. Allow it more time, or choose a smaller model.")]
    TimedOut { seconds: u64 },
    #[error(
        "The model's server wants a key, or another one. Enter the right key. In a terminal, add --key to `jobwalk model set`."
    )]
    WrongKey,
    #[error("The server has no model named {name}. {}", choices(offered))]
    NoSuchModel { name: String, offered: Vec<String> },
    #[error("The server has no chat model. Download or load one there.")]
    NoModels,
    #[error("{0} runs in Ollama's cloud, and not on this machine. Choose a model that you have downloaded.")]
    Cloud(String),
    #[error("The model is still loading, or busy. {}", try_again(*wait))]
    Busy { wait: Option<Duration> },
    #[error("The model's server takes no more requests for now. {}", try_again(*wait))]
    RateLimited { wait: Option<Duration> },
    #[error("Your account with the model's provider has no credit left. Add some there, or choose another model.")]
    NoCredit,
    #[error("The model used up its tokens on thinking. Give it a larger context, or choose one that thinks less.")]
    OnlyThoughts,
    #[error("This does not fit the model's context. Give it a larger context in its server, or send less.")]
    ContextTooSmall,
    #[error("The model's answer broke off. Check that its server still runs, and try again.")]
    Dropped,
    #[error("The model's answer broke off, and its server says: {0}")]
    BrokenOff(String),
    #[error("The model's answer did not end, and was stopped. Try again, or choose another model.")]
    TooLong,
    #[error("The model refused to answer. Put it differently, or choose another model.")]
    Refused,
    #[error("The model's server failed. Its log may say more than this: {0}")]
    Server(String),
    #[error("The model gave no usable answer in two tries. Try again, or choose a larger model. The last fault: {0}")]
    Invalid(String),
    #[error("The posting has no text to review. Open the job's own page, or paste its advert.")]
    NoText,
}

fn try_again(wait: Option<Duration>) -> String {
    match wait.map(|wait| wait.as_secs().div_ceil(60)) {
        Some(minutes @ 2..) => format!("Try again in {minutes} minutes."),
        _ => "Try again in a minute.".into(),
    }
}

fn choices(offered: &[String]) -> String {
    match offered {
        [] => "Download or load it there, or choose another.".into(),
        _ => format!("Choose one that it has: {}.", words::clip(&offered.join(", "), 300)),
    }
}
