//! A client for OpenAI-compatible model servers, a model's review of a job, and its suggestions for a form.

mod ask;
mod cancel;
mod catalogue;
mod chat;
mod complaint;
mod context;
mod discover;
mod endpoint;
mod error;
mod history;
mod message;
mod model;
mod ollama;
mod omission;
mod reply;
mod retry;
pub mod review;
mod schema;
mod suggest;
mod thoughts;
mod transport;

pub use cancel::Cancel;
pub use catalogue::is_named_cloud;
pub use discover::{Server, USUAL, discover};
pub use endpoint::{Endpoint, is_local, normalise};
pub use error::Error;
pub use message::{Call, Message, Tool, Turn};
pub use model::Model;
pub use omission::Omission;
pub use reply::from_text as read_reply;
pub use suggest::suggest;
