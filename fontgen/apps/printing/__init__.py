"""`fontgen sheets`: the PDF to print and write on."""
