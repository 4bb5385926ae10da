//! What one tick sends out of the game.

use super::event::Event;
use super::request::Request;

#[derive(Clone, Debug, Default)]
pub struct Outbox {
    pub events: Vec<Event>,
    pub requests: Vec<Request>,
}

impl Outbox {
    pub fn clear(&mut self) {
        self.events.clear();
        self.requests.clear();
    }

    pub fn tell(&mut self, event: Event) {
        self.events.push(event);
    }

    pub fn ask(&mut self, request: Request) {
        self.requests.push(request);
    }
}
