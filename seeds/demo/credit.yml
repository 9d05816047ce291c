# 1,000 loans, each rated a good or a bad risk. README.md credits the data.
source: german_credit.csv
adverse: class = 'bad'
groups:
  women: {protected: personal_status=female not single}
  young: {protected: age <= 25}
intersections: true
attributes:
  job: {taxonomy: credit_jobs.csv}
  employment: {order: [unemployed, below 1 year, 1 to 4 years, 4 to 7 years, 7 years or more]}
# A thousand rows are too few for the default search, whose 100,000 contexts set too high a bar.
rules: {min_support: 100, max_length: 1}
