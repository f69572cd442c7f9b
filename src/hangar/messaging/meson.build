messaging_sources = files(
  'events.c',
  'mailbox.c',
  'messages.c',
  'slips.c',
)
