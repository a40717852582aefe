//! `jobwalk serve`: MCP over HTTP and the relay, on the loopback address.

pub mod door;
mod http;
mod lease;
pub mod record;
pub mod relay;
mod start;

use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use axum::Router;
use axum::routing::{any, get};
use protocol::agents::{Serve, Serving, TokenNew, TokenRemove};
use protocol::native::{Code, Failure};
use record::Record;

use crate::host::Host;
use crate::store::{Home, config, secrets, sha256};
use crate::table::{Handle, Show};
use crate::{Result, mcp};

pub struct Shared {
    home: Home,
    record: Record,
    relay: relay::Switchboard,
    lease: lease::Lease,
}

fn broken(error: std::io::Error) -> Failure {
    Failure::new(Code::Other, format!("The server stopped: {error}"))
}

/// Answers requests until `end` comes.
pub async fn until(listener: TcpListener, routes: Router, end: impl Future<Output = ()>) -> Result<()> {
    listener.set_nonblocking(true).map_err(broken)?;
    let listener = tokio::net::TcpListener::from_std(listener).map_err(broken)?;
    tokio::select! {
        ended = axum::serve(listener, routes) => ended.map_err(broken),
        () = end => Ok(()),
    }
}

async fn serve(listener: TcpListener, shared: Arc<Shared>, while_used: bool) -> Result<()> {
    let routes = Router::new().route("/mcp", any(http::answer)).route("/relay", get(relay::join));
    let end = async { if while_used { lease::end(&shared).await } else { std::future::pending().await } };
    until(listener, routes.with_state(shared.clone()), end).await
}

impl Handle for Serve {
    fn handle(self, host: &mut Host) -> Result<Serving> {
        let home = host.home()?;
        door::allowed_hosts(&home)?;
        let (alone, has_token) = (Record::take_turn(&home)?, secrets::read(&home)?.mcp_token.is_some());
        let port = self.port.map_or_else(|| config::PORT.read(&home).map(|port| port as u16), Ok)?;
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
            let mend = "Choose another port in the settings, or with `jobwalk config set serve.port`.";
            Failure::new(Code::Conflict, format!("Cannot listen on 127.0.0.1:{port}: {error}. {mend}"))
        })?;
        let record = Record::write(&home, listener.local_addr().map_err(broken)?.port())?;
        let url = format!("http://127.0.0.1:{}/mcp", record.port);
        let shared = Arc::new(Shared { home, record, relay: Default::default(), lease: lease::Lease::new() });
        host.afterwards = Some(Box::new(move || {
            let _alone = alone;
            mcp::runtime()?.block_on(serve(listener, shared, self.while_used))
        }));
        Ok(Serving { url, has_token })
    }
}

impl Show for Serve {
    fn show(Serving { url, has_token }: &Serving) -> String {
        let shut = if *has_token { "" } else { "\nIt refuses everyone until you run `jobwalk token new`." };
        format!("MCP is at {url}. Ctrl+C stops it.{shut}")
    }
}

impl Handle for TokenNew {
    fn handle(self, host: &mut Host) -> Result<String> {
        let token = record::new_token()?;
        secrets::change(&host.home()?, |secrets| secrets.mcp_token = Some(sha256(token.as_bytes()))).map(|()| token)
    }
}

impl Show for TokenNew {
    fn show(token: &String) -> String {
        token.clone()
    }
}

impl Handle for TokenRemove {
    fn handle(self, host: &mut Host) -> Result<()> {
        secrets::change(&host.home()?, |secrets| secrets.mcp_token = None)
    }
}

impl Show for TokenRemove {
    fn show((): &()) -> String {
        "MCP over HTTP now refuses everyone.".into()
    }
}
