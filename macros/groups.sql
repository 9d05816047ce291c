{# Every comparison adds counters to each row that the search for contexts holds. #}
{% set most_comparisons = 250 %}
