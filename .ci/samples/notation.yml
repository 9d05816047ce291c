# Made-up rows, with numbers and dates as a German spreadsheet writes them.
source: notation.csv
adverse: outcome = 'denied'
groups:
  women: sex = 'f'
attributes:
  amount: {bins: [1000]}
rules: false
situation: false
redlining: false
