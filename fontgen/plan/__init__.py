"""What the workflow needs to know before any job runs. It loads nothing heavy."""
