taxonomy_closure:
  kind: result
  description: One row per concept and ancestor, the concept itself included.
  order_by: attribute, concept, distance, ancestor
  columns:
    attribute:
    concept: A value of the attribute, or a class of values.
    ancestor: A concept that includes it.
    distance: Edges on the shortest path up to the ancestor.

leaf_concepts: {kind: stage}

unplaced_values:
  after: [unrelated_taxonomies]

unrelated_taxonomies:
  kind: check
  message: |
    The taxonomy of '{{ first.attribute }}' holds none of that column's values ({{ audit.origin.place('attributes.' ~ first.attribute ~ '.taxonomy') }}).
    List the values under `child`, spelled as in the data.
