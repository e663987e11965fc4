from marketing_assistant.cli import app

app(prog_name="marketing-assistant")
