# From pivot, which does not replace this file once it is edited: 150029376f0cb00d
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

name1 = 'auto  N^{0.8±0.2}'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        23.87       22.66       26.6
7        27.79       26.98       35.88
10       100.11      99.71       111.54
14       173.16      172.12      336.12
20       331.27      326.51      334.7
28       379.78      376.99      420.85
40       488.43      482.95      494.76
56       656.52      650.96      690.21
75       931.77      927.23      945.64
100      1257.27     1233.01     1308.95
END

name2 = 'sweep  N^{2.3±0.3}'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        27.61       24.89       30.38
7        28.66       27.44       33.87
10       271.05      268.71      283.93
14       947.79      942.46      966.32
20       1763.62     1752.68     1829.21
28       3229.77     3193.26     3312.91
40       6435.21     6402.35     6458.91
56       12891.5     12794.5     12919
75       38045.6     35235.6     39452.1
100      65403.2     59533.8     72131
END

name3 = 'window  N^{2.3±0.2}'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        41.37       37.42       43.96
7        48.71       43.76       51.49
10       79.96       79.47       81.02
14       163.72      161.8       174.79
20       570.91      568.26      578.26
28       1329.85     1322.6      1360.69
40       3612.39     3594.43     3780.13
56       7298.15     7201.92     7377.14
75       13177.9     13078.3     13442.5
100      23130.7     22801.4     23467.6
END

name4 = 'wavefront  N^{2.2±0.2}'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        74.16       72.98       79.55
7        104.04      102.97      107.41
10       282.61      276.03      286.03
14       669.55      651.82      690.36
20       1260.66     1248.54     1365.99
28       2386.89     2358.31     2425.18
40       5075.93     5031.06     5127.13
56       10471.1     10407.4     10656.7
75       24960.9     24600.7     25180.8
100      43582.1     43348       43768.9
END

name5 = 'zero-one  N^{2.0±0.1}'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        53.77       48.55       58.02
7        62.4        59.84       64.19
10       420.76      412.64      429.38
14       1105.97     1087.97     1138.54
20       2336.79     2274.98     2373.38
28       4425.09     4336.56     4560.06
40       9223.51     9093.75     9302.38
56       18820.6     18577.8     18921.4
75       33335.2     32966       33701.2
100      59467.3     58712.5     60109.8
END

name6 = 'jump  N^{1.0±0.2}'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        184.85      178.67      186.86
7        180.27      176.69      183.57
10       175.44      173.19      181.82
14       204.9       202.05      208.56
20       268.21      266.02      277.79
28       308.25      303.82      312.82
40       414.99      407.47      433.07
56       585.37      576.74      593.44
75       864.45      846.38      882.23
100      1197.44     1166.28     1224.6
END

name7 = 'bidirectional  N^{1.9±0.1}'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        129.82      128.09      137.61
7        192.05      174.92      196.92
10       465.13      450.37      477.56
14       982.13      925.2       998.75
20       1921.54     1814.99     2004.18
28       3391.56     3241.98     3517.54
40       6639.27     6359.94     6735.73
56       13346.4     12916.9     13854.9
75       23265       22009.4     24107.8
100      40645.6     37994.9     41398.7
END

name8 = 'bfs  N^{1.9±0.1}'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        136.07      129.46      143.38
7        188.28      173.61      189.88
10       500.01      453.41      520.97
14       1039.82     983.72      1081.12
20       1948.82     1829.56     2096.88
28       3419.46     3336.38     3604.74
40       6615.69     6474.46     7133.7
56       13306.8     12700.1     14238.7
75       22902.2     22416.2     24721.8
100      40295.4     38802.8     44062.9
END

name9 = 'bitset  N^{2.0±0.1}'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        163.8       162.01      169.27
7        230.22      226.77      239.08
10       572.61      565.08      574.85
14       1235.86     1224.12     1272.47
20       2476.36     2456.44     2500.16
28       4454.21     4404.1      4511.45
40       9064.66     9038.35     9116.93
56       18342.7     18310.7     18441.3
75       32370.4     32243.3     32577.8
100      56539.5     56361.2     57013.2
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
set yrange [14.271 : 1.1453e+05]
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
