# From pivot, which does not replace this file once it is edited: 1edf03435f4e0031
# To draw the plot again, run: gnuplot time-serpentine.gp
reset
set encoding utf8
set terminal svg size 560,562 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'time-serpentine.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.513in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-serpentine.pdf'
# set terminal pngcairo size 1120,1124 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-serpentine.png'

# The columns: the board's side; the time in nanoseconds; and the low and the high end of its interval.

name1 = 'auto  N^{1.0±0.3}'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        43.13       38.95       63.09
7        48.81       41.03       53.71
10       159.86      149.53      203.28
14       311.74      280.16      897.21
20       434.8       424.6       581.36
28       566.53      536.63      621.32
40       991.21      778.32      1152.45
56       1083.54     1019.11     1155.05
75       1499.5      1452.47     1590.24
100      2120.29     2013.11     2302.51
END

name2 = 'sweep  N^{2.2±0.3}'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        44.02       38.13       54.78
7        47.75       42.69       50.83
10       374.14      285.72      481.14
14       1101.67     981.1       2020.16
20       1858.13     1836.03     1986.15
28       3507.98     3326.64     3640.2
40       6799.3      6730.83     7410.51
56       13693.4     13482.2     14925.3
75       36391.4     35276.3     42701.9
100      64237.3     62782.7     68151.1
END

name3 = 'window  N^{1.9±0.2}'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        52.9        45.25       56.98
7        63.88       58.7        72.63
10       123.92      116.65      180.98
14       247.64      233.1       359.76
20       1088.71     1045.95     1211.64
28       1924.03     1860.89     2031.8
40       3763.8      3568.44     5769.48
56       7359.57     7254.89     7806.64
75       14082.6     13137.5     18676.1
100      23825.3     22876.2     25910.8
END

name4 = 'wavefront  N^{2.2±0.3}'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        79.19       74.23       87.78
7        109.77      106.67      125.93
10       390.54      279.01      449.61
14       698.44      667.01      1027.13
20       1313.67     1257.77     1648.58
28       2437.47     2393.55     3724.66
40       5298.23     5103.59     5465.7
56       10635.3     10518.1     11696
75       25215.9     24585.9     28045.5
100      46032       43765.8     47185.2
END

name5 = 'zero-one  N^{2.0±0.1}'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        62.82       52.24       72.55
7        72.2        61.78       87.64
10       446.1       419.13      467.61
14       1178.13     1095.07     1662.4
20       2390.5      2289.79     2464.01
28       4557.05     4339.61     4625.17
40       9311.28     9153.48     9973.48
56       19116.7     18837.2     20255.7
75       34365       32959.3     36167.6
100      61133.9     58222.9     65686.2
END

name6 = 'jump  N^{1.1±0.2}'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        209         196.68      217.41
7        211.19      199.1       227.21
10       234.26      217.36      268.73
14       290.43      264.7       555.16
20       352.6       346.54      467.5
28       451.7       434.46      482.47
40       655.93      622.62      949.03
56       977.33      924.03      1066.05
75       1396.99     1330.52     1492.28
100      2016.93     1912.4      2133.49
END

name7 = 'bidirectional  N^{1.9±0.1}'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        142.89      132.89      146.76
7        197.76      174.2       220.02
10       460.66      443.09      530.48
14       995.87      926.79      1243.36
20       1912.49     1837.54     2019.76
28       3448.17     3323.78     3908.78
40       6680.84     6327.49     10068.9
56       13502       12992.9     14813
75       22618.5     22292.4     24323.2
100      41178.3     39842.3     44030.5
END

name8 = 'bfs  N^{1.9±0.2}'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        140.72      130.41      150.33
7        194.05      177.28      198.52
10       527.18      482.55      570.16
14       1081.38     941.25      1278.07
20       2004.33     1786.32     2194.23
28       3648.32     3251.89     3846.05
40       7020.72     6487.13     8723.55
56       14167.8     12748.1     15271.1
75       23589.5     22234.9     25932.9
100      41561.6     38981.9     47810.8
END

name9 = 'bitset  N^{2.0±0.1}'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        180.97      170.32      196.59
7        236.72      229.42      271.84
10       593.47      578.2       685
14       1288.27     1237.35     1640.33
20       2527.13     2450.94     2650.44
28       4569.31     4485.95     4980.92
40       9119.01     9042.12     9856.61
56       18676.2     18365       19945.7
75       32973.8     32515       35804
100      58597.6     56988.6     62321.7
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

set label 'Time per board on serpentine' noenhanced at screen 0.021, 0.963 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.923 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.893 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1821, screen 0.9786, screen 0.3238, screen 0.8577
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [24.574 : 1.0574e+05]
set ytics ('50 ns' 50, '100 ns' 100, '200 ns' 200, '500 ns' 500, '1 µs' 1000, '2 µs' 2000, '5 µs' 5000, '10 µs' 10000, '20 µs' 20000, '50 µs' 50000, '100 µs' 100000)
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
