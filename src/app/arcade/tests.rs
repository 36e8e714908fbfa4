//! Plays the three games through the app.
