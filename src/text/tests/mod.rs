mod examples;
mod properties;
mod styles;
