mod examples;
mod forms;
mod properties;
mod samples;
mod styles;
