search_sizes: {}

trial_batches: {}

trial_search:
  loop:
    folder: neighbour_search
    over: trial_batches
    steps: [nearby, searches, probes, close_points, radii, prospects, workload]
    collect: [workload]

search_forecast: {}

long_search:
  kind: check
  blames: nobody
  message: |
    Exact situation testing will take about {{ first.minutes }} minutes of processor time.
    To shorten it, list fewer situation.attributes or, past 250,000 rows, --set situation.search=window. To skip it, --set situation=false.

search_batches:
  after: [long_search]

no_shares: {}

# The points near a query in a sorted order give a radius. The exact search then looks in every cell
# that its bounds don't rule out; the window search, only in the nearby cells of several orders.
neighbour_shares:
  kind: stage
  loop:
    folder: neighbour_search
    over: search_batches
    start: {shares: no_shares}
    steps: [nearby, searches, probes, close_points, radii, prospects, neighbours, shares]
    collect: [shares]

recall_batches: {}

recall_search:
  loop:
    folder: neighbour_search
    over: recall_batches
    steps: [nearby, searches, probes, close_points, radii, prospects, neighbours]
    collect: [neighbours]

search_recall: {kind: stage}
