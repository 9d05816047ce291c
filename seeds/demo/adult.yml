# 48,842 census records of income. README.md credits the data.
source: adult.csv.gz
missing: ["?"]
adverse: income = '<=50K'
groups:
  women: {protected: sex=Female, reference: sex=Male}
  race: {column: race, reference: White}
# A sampling weight, and a second coding of education.
ignore: [fnlwgt, education_num]
