mod examples;
mod forms;
mod properties;
mod repeats;
mod samples;
mod styles;
