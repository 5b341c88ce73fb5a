# From pivot, which does not replace this file once it is edited: 0632f9896b5063df
# To draw the plot again, run: gnuplot time-scatter-0.40.gp
reset
set encoding utf8
set terminal svg size 560,545 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'time-scatter-0.40.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.406in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-scatter-0.40.pdf'
# set terminal pngcairo size 1120,1090 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-scatter-0.40.png'

# The columns: the board's side; the time in nanoseconds; and the low and the high end of its interval.

name1 = 'auto  N^{1.6±0.5}'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        14.79       14.55       18.79
7        20.41       19.4        25.67
10       75.57       74.17       81.56
14       106.79      104.98      142.72
20       296.41      283.73      410.96
28       911.82      863.38      1019.45
40       1504.65     1323.41     1653.57
56       2175.52     2032.32     2320.24
75       3158.22     2904.28     3803.04
100      4393.78     4208.25     4746.53
END

name2 = 'sweep  N^{1.8±0.2}'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        59.73       55.48       74.46
7        104.23      100.84      121.12
10       205.06      176.86      226.75
14       303.69      294.65      328.26
20       672.51      572.48      770.66
28       1235.71     1142.88     1407.83
40       2337.58     2122.1      2524.96
56       3847.91     3690.81     4127.21
75       8216.46     7939.48     9522.91
100      11997.7     11625.5     12346.6
END

name3 = 'window  N^{1.7±0.6}'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        27.66       27.1        38.58
7        40          38.63       42.72
10       63.4        62.05       64.35
14       91.15       88.03       124.8
20       238.38      233.48      319.78
28       877.54      826.43      1047.55
40       1362.59     1221.98     1615.76
56       1900.08     1874.17     2282.52
75       3126.62     2786.61     4031.24
100      4343.44     4031.86     5801.98
END

name4 = 'wavefront  N^{1.6±0.3}'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        140.38      137.58      184.16
7        210.03      197.74      264.25
10       380.25      339.41      460.31
14       597.12      521.96      667.86
20       932.92      806.2       1131.8
28       1390.69     1334.64     1536.55
40       2380.27     2202.75     2473.77
56       3641.43     3505.78     3878.75
75       7673.28     7172.35     8715.78
100      10735.5     10434.6     13249.9
END

name5 = 'zero-one  N^{1.7±0.2}'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        104.6       98.9        133.35
7        245.13      222.07      315.98
10       497.17      486.49      518.21
14       1057        1001.33     1227.95
20       2255.63     2101.83     2519.21
28       4142.29     3923.71     4394.87
40       7604.32     7505.82     8380.87
56       13420.9     13127.5     14578.6
75       22356.7     20961.3     25292.9
100      33171.5     32384.9     36071.6
END

name6 = 'jump  N^{1.6±0.2}'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        230.19      207.78      287.18
7        337.76      324.36      346.38
10       667.03      628.03      697.99
14       1206.24     1152.53     1293.38
20       2317.62     2189.18     3077.91
28       4231.16     4053.45     4538.81
40       7529.07     7445.75     8566.99
56       12999.6     12223.8     14444.5
75       19693.3     19196.6     21426.1
100      29562       28912.8     32595.8
END

name7 = 'bidirectional  N^{1.6±0.2}'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        176.82      151.14      213.56
7        303.29      286.32      370.46
10       661.93      648.2       708.48
14       1405.02     1340.7      1542.71
20       3018.74     2697.35     3349.59
28       5157.66     4933.8      5862.18
40       9585.82     9059.68     10063.4
56       15794.9     15245.3     16111.7
75       25175.3     24301.4     27647.9
100      37949.8     36849.5     44726.8
END

name8 = 'bfs  N^{1.6±0.2}'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        147.11      140.66      233.55
7        323.99      298.71      371.37
10       738.82      704.41      872.21
14       1576.11     1504.86     1731.24
20       3135.48     3009.46     3501.59
28       5630.03     5352.99     6105.57
40       9950.93     9749.24     10459.3
56       16507.4     15770.1     17175.2
75       26055.7     25434.7     28109
100      38411.6     37113.7     41715
END

name9 = 'bitset  N^{1.6±0.2}'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        157.81      152.02      238.31
7        333.48      324.29      435.92
10       774.03      752.29      821.63
14       1634.43     1574.59     1761.9
20       3386.34     3147.22     3592.82
28       5908.64     5645.96     6237.11
40       10539.4     10150.4     11007.4
56       17196.2     16824.4     18075.4
75       28487.5     26521.7     30275.2
100      40438.1     39249.2     41469.7
END

# The look that all plots share.
text_colour = '#222222'
faint = '#555555'
set style line 1000 linecolor rgb '#e2e2e2' linewidth 1 dashtype solid
set grid xtics ytics linestyle 1000
set border 3 linecolor rgb faint
set tics nomirror out scale 0.5 textcolor rgb text_colour
set xtics offset 0, 0.2
unset mxtics
unset mytics
set errorbars 0
set pointintervalbox 0 # or gnuplot 6 draws a second, blank marker under each one

set label 'Time per board on scatter:0.40' noenhanced at screen 0.021, 0.961 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; AMD EPYC, avx2' noenhanced at screen 0.021, 0.921 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1821, screen 0.9786, screen 0.3339, screen 0.8844
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [9.1761 : 70921]
set ytics ('10 ns' 10, '30 ns' 30, '100 ns' 100, '300 ns' 300, '1 µs' 1000, '3 µs' 3000, '10 µs' 10000, '30 µs' 30000)
set label 'board size N' noenhanced at graph 0.5, screen 0.257 center textcolor rgb faint
set label 'time per board' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle, \
     $line5 using 1:2:3:4 with yerrorlines linestyle 5 notitle, \
     $line4 using 1:2:3:4 with yerrorlines linestyle 4 notitle, \
     $line3 using 1:2:3:4 with yerrorlines linestyle 3 notitle, \
     $line2 using 1:2:3:4 with yerrorlines linestyle 2 notitle, \
     $line1 using 1:2:3:4 with yerrorlines linestyle 1 notitle, \
     keyentry with linespoints linestyle 1 title name1 at screen 0.096, 0.199, \
     keyentry with linespoints linestyle 2 title name2 at screen 0.096, 0.158, \
     keyentry with linespoints linestyle 3 title name3 at screen 0.096, 0.118, \
     keyentry with linespoints linestyle 4 title name4 at screen 0.096, 0.077, \
     keyentry with linespoints linestyle 5 title name5 at screen 0.096, 0.037, \
     keyentry with linespoints linestyle 6 title name6 at screen 0.575, 0.199, \
     keyentry with linespoints linestyle 7 title name7 at screen 0.575, 0.158, \
     keyentry with linespoints linestyle 8 title name8 at screen 0.575, 0.118, \
     keyentry with linespoints linestyle 9 title name9 at screen 0.575, 0.077
unset output
