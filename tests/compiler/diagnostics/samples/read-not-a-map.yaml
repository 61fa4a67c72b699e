name:Chess
#~~~~~~~~~ not-a-map
