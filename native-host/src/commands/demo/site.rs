pub fn answer(_request: tiny_http::Request) {}
