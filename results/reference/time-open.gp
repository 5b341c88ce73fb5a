# From pivot, which does not replace this file once it is edited: 9a5e9377236271b2
# To draw the plot again, run: gnuplot time-open.gp
reset
set encoding utf8
set terminal svg size 560,562 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'time-open.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.513in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-open.pdf'
# set terminal pngcairo size 1120,1124 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-open.png'

# The columns: the board's side; the time in nanoseconds; and the low and the high end of its interval.

name1 = 'auto  N^{1.2±0.3}'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        24.38       22.23       27.14
7        29.44       29.11       35.48
10       29.59       27.03       49.79
14       29.62       28.02       31.11
20       34.39       34.19       35.15
28       45.84       43.64       47.38
40       65.45       62.38       67.27
56       83.78       77.96       90.04
75       165.71      146.87      182.19
100      212.66      199.78      216.95
END

name2 = 'sweep  N^{1.2±0.3}'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        29.18       25.69       32.13
7        28.33       25.95       35.87
10       27.71       25.44       30.29
14       30.21       28.7        30.94
20       35.34       33.64       36.5
28       44.45       43.38       49.44
40       61.75       57.09       64.78
56       83.56       81.16       95.31
75       160.36      146.98      184.64
100      217.62      205.27      226.26
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        44.33       38.59       45.6
7        46.97       45.5        52.03
10       49.89       48.81       52.64
14       63.28       62.31       64.28
20       130.29      129.27      130.87
28       225.54      224.21      227.49
40       2005.55     1968.82     2061.41
56       3821.14     3777.8      3855.03
75       7774.98     7695.67     7827.04
100      12622.9     12474.4     12938
END

name4 = 'wavefront  N^{1.8±0.3}'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        74.52       71.72       75.55
7        105.77      102.78      109.69
10       190.11      182.96      201.55
14       274.6       267.92      298.54
20       416.83      402.84      445.29
28       673.73      648.87      690.75
40       1073.78     1043.03     1087.18
56       1838.46     1807.53     1865.92
75       4677.89     4623.53     4753.64
100      7230.61     7157.23     7294.81
END

name5 = 'zero-one  N^{1.2±0.2}'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        51.03       49.65       54.14
7        61.64       59.84       77.63
10       94.9        93.59       103.07
14       120.53      118         129.95
20       212.16      182.08      236.63
28       325.4       284.72      367.51
40       424.55      420.42      470.58
56       678.6       665.98      695.74
75       965.09      945.54      1118.18
100      1452.18     1392.98     1682.7
END

name6 = 'jump  N^{1.7±0.2}'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        518.02      509.6       520.25
7        1144.55     1135.15     1151.91
10       2586.13     2578.41     2614.59
14       6002.43     5959.97     6066.45
20       9109.84     9039.29     9233.04
28       14640.8     14546       14714.7
40       26451.5     26255.8     26496.3
56       48395.2     47941.4     48646.1
75       84175.7     83275.6     84691.6
100      146393      145597      147446
END

name7 = 'bidirectional  N^{2.0±0.1}'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        190.11      179.04      196.91
7        378.72      368.41      390.03
10       799.98      701.69      826.15
14       1706.8      1554.38     1719.36
20       3519.47     3271.14     3543.24
28       6815.76     6286.89     6906.28
40       13507       12322.1     13894.9
56       26798.7     24448.7     26920.7
75       47465       42824.2     48459.6
100      83921.6     75819       84864
END

name8 = 'bfs  N^{2.0±0.1}'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        191.04      185.2       194.73
7        374.19      356.15      379.37
10       788.35      740.94      804.95
14       1689.25     1651.02     1720.32
20       3540.27     3451.83     3637.5
28       6782.42     6678.41     6870.86
40       13422.4     13234.1     13543
56       25983.3     25765.1     26079.7
75       46376.5     45945.6     46660
100      82181.9     81885.4     82727.7
END

name9 = 'bitset  N^{2.0±0.1}'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        262.19      260.72      267.71
7        533.14      524.24      539.16
10       1132.94     1122.47     1136.88
14       2432.02     2404.35     2455.93
20       5163.52     5111.54     5212.23
28       10227.5     10147       10362.5
40       20882.5     20767       20980.5
56       40833.9     40675.1     41595.3
75       72948.3     72625.6     73558.8
100      131005      130593      131645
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

set label 'Time per board on open' noenhanced at screen 0.021, 0.963 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.923 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.893 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1821, screen 0.9786, screen 0.3238, screen 0.8577
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [13.595 : 2.411e+05]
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
