"""The scenery of each movement. It is read once, so it goes with the rest of the deal."""

# The bands are the wires, the horizon, the land that goes by, and the wagon.
JOURNEY = """
zone a village by night
band 002
0 23 160 20 114 sky
0 43 160 10 236 sky
0 12 160 1 67a wire
0 22 160 1 67a wire
0 32 160 1 67a wire
0 42 160 1 67a wire
0 52 160 1 67a wire
band 347
111 2 10 16 eed sun
108 5 16 10 eed sun
0 17 160 6 124 hills
12 14 76 3 124 hills
26 11 44 3 124 hills
38 8 18 3 124 hills
band 113
3 3 8 2 235 roof
0 5 14 6 235 cottage
3 6 2 3 fd6 window
or
12 0 2 4 235 spire
6 4 12 7 235 chapel
12 5 2 3 fd6 window
band 133
26 20 96 4 d23 wagon
25 20 98 1 fc4 rail
34 23 6 5 112 wheel
43 23 6 5 112 wheel
99 23 6 5 112 wheel
108 23 6 5 112 wheel
0 28 160 1 99a track

zone a lake at dawn
band 325
0 23 160 20 647 sky
0 43 160 10 c67 sky
0 12 160 1 213 wire
0 22 160 1 213 wire
0 32 160 1 213 wire
0 42 160 1 213 wire
0 52 160 1 213 wire
band f97
111 8 10 16 fd6 sun
108 11 16 10 fd6 sun
0 17 160 6 748 hills
12 14 76 3 748 hills
26 11 44 3 748 hills
38 8 18 3 748 hills
band 469
2 2 12 1 fc9 glint
or
10 2 2 5 fff neck
5 6 6 3 fff swan
band 254
26 20 96 4 d23 wagon
25 20 98 1 fc4 rail
34 23 6 5 112 wheel
43 23 6 5 112 wheel
99 23 6 5 112 wheel
108 23 6 5 112 wheel
0 28 160 1 99a track

zone a farm by day
band 27d
0 23 160 20 49e sky
0 43 160 10 7bf sky
0 12 160 1 135 wire
0 22 160 1 135 wire
0 32 160 1 135 wire
0 42 160 1 135 wire
0 52 160 1 135 wire
band adf
111 1 10 16 ff9 sun
108 4 16 10 ff9 sun
0 17 160 6 5a9 hills
12 14 76 3 5a9 hills
26 11 44 3 5a9 hills
38 8 18 3 5a9 hills
band 7b5
3 1 8 2 d43 roof
0 3 14 8 d43 barn
5 6 4 5 135 door
or
9 5 1 6 374 stalk
7 1 5 5 fd2 sunflower
band 374
26 20 96 4 d23 wagon
25 20 98 1 fc4 rail
34 23 6 5 112 wheel
43 23 6 5 112 wheel
99 23 6 5 112 wheel
108 23 6 5 112 wheel
0 28 160 1 99a track
"""
