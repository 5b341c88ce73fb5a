# From pivot, which does not replace this file once it is edited: 2bee87924d6ef911
# To draw the plot again, run: gnuplot time-maze.gp
reset
set encoding utf8
set terminal svg size 560,562 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'time-maze.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.513in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-maze.pdf'
# set terminal pngcairo size 1120,1124 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-maze.png'

# The columns: the board's side; the time in nanoseconds; and the low and the high end of its interval.

name1 = 'auto  N^{1.6±0.3}'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        47.78       36.66       65.13
7        35.68       33.9        37.09
10       85.9        83.08       191.64
14       184.62      179.55      202.15
20       681.64      638.81      932.14
28       891.36      868.3       1022.01
40       1731.08     1483.55     1835.08
56       3303.73     3002.95     3429.94
75       4976.93     4604.97     5067.74
100      8157        7854.9      8813.28
END

name2 = 'sweep  N^{2.2±0.3}'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        43.25       36.72       53.97
7        37.33       34.01       47.25
10       146.47      137.21      228.93
14       652.2       637.46      686.15
20       1726.26     1602.09     1996.78
28       3007.72     2960.34     3323.63
40       6504.96     6086.44     7088.77
56       13115       12077.9     13870.9
75       31441.6     28971       34191.2
100      56617.8     50081.2     61962.1
END

name3 = 'window  N^{1.8±0.4}'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        53.02       48.82       77.54
7        52.91       50.63       56
10       93.17       91.9        97.82
14       164.88      155.55      370.4
20       800.57      764.09      1278.97
28       1276.93     1260.02     1385.05
40       2553.4      2338.7      2870.24
56       5797.31     4906.97     8132.71
75       8479.56     8098.55     8803.24
100      14364.2     14021.4     18664.6
END

name4 = 'wavefront  N^{2.3±0.3}'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        77.59       75.26       86.64
7        108.61      103.09      109.59
10       298.06      248.59      522.47
14       461.86      449.37      499.79
20       889.68      850.7       1223.66
28       1569.82     1518.36     1661.59
40       3779.83     3133.53     4194.87
56       7049.1      6288.2      7405.36
75       18136.8     17426.1     20191.1
100      34533.4     31899.1     39673.8
END

name5 = 'zero-one  N^{2.1±0.2}'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        63.92       57.48       70.32
7        70.18       68.26       75.41
10       284.19      268.99      305.87
14       1441.16     1327.27     1526.25
20       3554.05     3414.36     4453.25
28       6739.82     6596.34     7037.31
40       14936.4     14001.9     15671.4
56       30857       30188.6     34201.5
75       57001.8     52012.9     59901
100      102321      98710.3     116054
END

name6 = 'jump  N^{1.7±0.3}'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        192.91      181.57      201.3
7        187.41      183.24      197.03
10       341.05      238.04      380.59
14       381.76      352.25      411.91
20       596.39      549.24      773.66
28       802.64      765.28      832.27
40       1610.17     1496.48     1835.4
56       3072.31     2893.98     3307.53
75       4638.08     4422.64     4899.58
100      7989.73     7629.2      8858.54
END

name7 = 'bidirectional  N^{2.1±0.2}'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        138.76      131.63      186.76
7        191.76      172.72      202.43
10       398.68      378.34      521.9
14       1269.78     1230.1      1340.85
20       3085.98     2927.84     3592.48
28       5496.83     5429.86     5710.19
40       12392.4     11826.9     13249.7
56       26855.7     25452.6     30120
75       49437.1     44934.6     50783.7
100      89341.9     79805.6     94933.3
END

name8 = 'bfs  N^{2.1±0.2}'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        154.68      145.25      172.77
7        218.58      201.86      228.01
10       496.56      476.24      636.89
14       1831.14     1762.46     1915.69
20       4363.15     4123.04     4976.09
28       7638.72     7373.87     8001.57
40       16678.8     16268.4     17485
56       34618       33363.8     37778.3
75       62789       57688.5     65510.7
100      112985      108448      115144
END

name9 = 'bitset  N^{2.1±0.2}'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        194.14      182.59      216.24
7        271.95      255.77      290.72
10       604.29      566.89      635.48
14       1997.51     1918.75     2092.72
20       4553.78     4286.71     5888.35
28       8311.68     8110.22     8498.25
40       17805.2     17425.5     18529.5
56       36284.9     35437       40165.9
75       66650.1     61694.9     69081.1
100      118815      115725      127132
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

set label 'Time per board on maze' noenhanced at screen 0.021, 0.963 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.923 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.893 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1821, screen 0.9786, screen 0.3238, screen 0.8577
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [21.21 : 2.032e+05]
set ytics ('30 ns' 30, '100 ns' 100, '300 ns' 300, '1 µs' 1000, '3 µs' 3000, '10 µs' 10000, '30 µs' 30000, '100 µs' 100000)
set label 'board size N' noenhanced at graph 0.5, screen 0.249 center textcolor rgb faint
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
     keyentry with linespoints linestyle 1 title name1 at screen 0.096, 0.193, \
     keyentry with linespoints linestyle 2 title name2 at screen 0.096, 0.153, \
     keyentry with linespoints linestyle 3 title name3 at screen 0.096, 0.114, \
     keyentry with linespoints linestyle 4 title name4 at screen 0.096, 0.075, \
     keyentry with linespoints linestyle 5 title name5 at screen 0.096, 0.036, \
     keyentry with linespoints linestyle 6 title name6 at screen 0.575, 0.193, \
     keyentry with linespoints linestyle 7 title name7 at screen 0.575, 0.153, \
     keyentry with linespoints linestyle 8 title name8 at screen 0.575, 0.114, \
     keyentry with linespoints linestyle 9 title name9 at screen 0.575, 0.075
unset output
