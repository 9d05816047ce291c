own_concepts: {}

# Each pass climbs one edge. The reader has refused cycles, and taxonomies that are too deep.
ancestor_search:
  loop:
    folder: ancestor_search
    until_empty: next_ancestors
    start: {next_ancestors: own_concepts}
    steps: [next_ancestors]
    collect: [next_ancestors]

taxonomy_closure:
  kind: result
  description: One row per concept and ancestor, the concept itself included.
  order_by: attribute, concept, distance, ancestor
  columns:
    attribute:
    concept: A value of the attribute, or a class of values.
    ancestor: A concept that includes it.
    distance: Edges on the shortest path up to the ancestor.
  tests:
    - unique: [attribute, concept, ancestor]
    - holds: (distance = 0) = (concept = ancestor)

taxonomy_names:
  kind: result
  description: One row per name by which the data may refer to a concept of a taxonomy.
  order_by: attribute, concept, name
  columns:
    attribute:
    name: A label, synonym, notation, local name or IRI.
    concept: The concept, as the other tables name it.
  tests:
    - unique: [attribute, name, concept]

named_concepts: {}

ambiguous_values:
  kind: check
  blames: data
  message: |
    In the taxonomy of '{{ first.attribute }}', '{{ first.value }}' names both '{{ first.one_concept }}' and '{{ first.other_concept }}' ({{ audit.origin.place('attributes.' ~ first.attribute ~ '.taxonomy') }}).
    Take that name from one of them, or write the concept's own name or code in the data.

taxonomy_gaps:
  kind: result
  after: [ambiguous_values, unrelated_taxonomies]
  description: One row per value that its attribute's taxonomy lacks, and that no concept includes.
  order_by: attribute, n_rows desc, value
  columns:
    attribute:
    value: The value, as the data has it.
    n_rows: Audited rows that hold it.
  tests:
    - unique: [attribute, value]

unrelated_taxonomies:
  kind: check
  message: |
    The taxonomy of '{{ first.attribute }}' holds none of that column's values, such as '{{ first.value }}' ({{ audit.origin.place('attributes.' ~ first.attribute ~ '.taxonomy') }}).
    A value must be a `child` in a table, or a label, synonym, notation or local name in an ontology.
