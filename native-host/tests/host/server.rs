//! A server on loopback that answers for any host, also in the ways that a sound one never would.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Instant;

use serde_json::Value;

#[derive(Clone, Debug)]
pub struct Asked {
    /// The host and the path.
    pub route: String,
    pub query: String,
    /// In lower case.
    pub headers: String,
    pub body: String,
    pub at: Instant,
}

#[derive(Clone)]
pub enum Answer {
    Whole {
        status: u16,
        headers: String,
        body: String,
    },
    Raw(Vec<u8>),
    /// Keeps the connection until the other side gives up.
    Never,
}

impl Answer {
    pub fn status(status: u16, body: impl Into<String>) -> Self {
        Answer::Whole { status, headers: String::new(), body: body.into() }
    }

    pub fn ok(body: impl Into<String>) -> Self {
        Answer::status(200, body)
    }

    pub fn json(body: Value) -> Self {
        Answer::ok(body.to_string()).with("Content-Type: application/json")
    }

    pub fn html(body: impl Into<String>) -> Self {
        Answer::ok(body).with("Content-Type: text/html")
    }

    pub fn redirect(to: &str) -> Self {
        Answer::status(302, "").with(&format!("Location: {to}"))
    }

    pub fn with(mut self, header: &str) -> Self {
        if let Answer::Whole { headers, .. } = &mut self {
            *headers += &format!("{header}\r\n");
        }
        self
    }
}

type Handler = Arc<dyn Fn(&Asked) -> Answer + Send + Sync>;

#[derive(Default)]
struct State {
    routes: HashMap<String, Handler>,
    asked: Vec<Asked>,
}

pub struct Server {
    pub address: SocketAddr,
    state: Arc<Mutex<State>>,
}

fn receive(stream: &TcpStream) -> Option<Asked> {
    let mut reader = BufReader::new(stream);
    let mut lines = reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let target = lines.next()?.split(' ').nth(1)?.to_owned();
    let headers = lines.collect::<Vec<_>>().join("\n").to_lowercase();
    let header = |name: &str| headers.lines().find_map(|line| line.strip_prefix(name)).unwrap_or_default().to_owned();
    let mut body = vec![0; header("content-length: ").parse().unwrap_or(0)];
    reader.read_exact(&mut body).ok()?;
    let (path, query) = target.split_once('?').unwrap_or((&target, ""));
    let (route, body) = (header("host: ") + path, String::from_utf8(body).ok()?);
    Some(Asked { route, query: query.into(), headers, body, at: Instant::now() })
}

fn serve(mut stream: TcpStream, state: &Mutex<State>) {
    let Some(asked) = receive(&stream) else { return };
    state.lock().unwrap().asked.push(asked.clone());
    let handler = state.lock().unwrap().routes.get(&asked.route).cloned();
    let bytes = match handler.map_or(Answer::status(404, "Not Found"), |handler| handler(&asked)) {
        Answer::Whole { status, headers, body } => {
            let length = body.len();
            format!("HTTP/1.1 {status} X\r\n{headers}Content-Length: {length}\r\nConnection: close\r\n\r\n{body}")
                .into()
        }
        Answer::Raw(bytes) => bytes,
        Answer::Never => return drop(stream.read(&mut [0])),
    };
    stream.write_all(&bytes).ok();
}

impl Server {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Server { address: listener.local_addr().unwrap(), state: Arc::default() };
        let state = server.state.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let state = state.clone();
                thread::spawn(move || serve(stream, &state));
            }
        });
        server
    }

    pub fn on(&self, route: &str, handler: impl Fn(&Asked) -> Answer + Send + Sync + 'static) {
        self.state.lock().unwrap().routes.insert(route.into(), Arc::new(handler));
    }

    pub fn always(&self, route: &str, answer: Answer) {
        self.on(route, move |_| answer.clone());
    }

    /// One after the other, and then the last for good.
    pub fn in_turn(&self, route: &str, answers: Vec<Answer>) {
        let answers = Mutex::new(answers);
        self.on(route, move |_| {
            let mut left = answers.lock().unwrap();
            if left.len() > 1 { left.remove(0) } else { left[0].clone() }
        });
    }

    /// The requests whose route has these words, since the last `forget`.
    pub fn asked(&self, words: &str) -> Vec<Asked> {
        self.state.lock().unwrap().asked.iter().filter(|asked| asked.route.contains(words)).cloned().collect()
    }

    pub fn forget(&self) {
        self.state.lock().unwrap().asked.clear();
    }
}
