//! Profiles and tabs, through the app.
