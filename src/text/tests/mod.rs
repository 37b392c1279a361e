mod examples;
mod forms;
mod properties;
