name: Moore's Nim
uuid: 037ab1f6-d3ef-48b2-aec5-15ac813ccabd
license: permission
rights_owner: nimsolve
validation: custom
limits:
  # In MiB. The heaps after a move take up to 4.
  output: 16
