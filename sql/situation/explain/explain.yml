# `explain` builds these from the stored stages, for the record in the input `asked_record`.
asked_points: {analysis: explain}

asked_search:
  loop:
    folder: ../search/neighbour_search
    over: asked_points
    steps: [nearby, searches, probes, close_points, radii, prospects, neighbours]
    collect: [neighbours]

record_neighbours: {}
