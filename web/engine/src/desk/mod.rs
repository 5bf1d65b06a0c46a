//! What the page does at once, and needs in order to start. None of it searches.

mod edit;
mod play;
mod shape;
mod view;
