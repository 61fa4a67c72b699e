name: Must capture
extends: chess
use:
  forced-capture: {}
