"""Articles to features. A feature is a token within a group, such as `city` among the definition heads."""
