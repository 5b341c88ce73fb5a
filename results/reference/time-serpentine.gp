# From pivot, which does not replace this file once it is edited: 579a2181872b300b
# To draw the plot again, run: gnuplot time-serpentine.gp
reset
set encoding utf8
set terminal svg size 560,545 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'time-serpentine.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.406in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-serpentine.pdf'
# set terminal pngcairo size 1120,1090 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-serpentine.png'

# The columns: the board's side; the time in nanoseconds; and the low and the high end of its interval.

name1 = 'auto  N^{0.9±0.3}'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        15.1        14.39       19.56
7        20.03       17.69       34
10       116.25      110.56      132.6
14       202.3       198         221.37
20       308.7       292.54      432.72
28       364.16      337.7       509.16
40       514.16      446.73      641.13
56       665.23      573.14      906.11
75       943.68      832.65      1242.21
100      1146.01     1102.02     1309.09
END

name2 = 'sweep  N^{2.3±0.5}'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        17.71       15.8        28.5
7        18.02       17.18       27.66
10       352.64      305.62      443.04
14       1123        1046.29     1161.11
20       2150.67     2047.42     2407.55
28       3769.04     3612.27     4939.6
40       7499.2      7200.8      9701.39
56       14301       14042       19339.9
75       48430.9     43505.7     54606.1
100      85519.5     76465       86782.8
END

name3 = 'window  N^{2.1±0.2}'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        24.88       23.99       33.21
7        32.98       29.3        44.52
10       93.44       87.66       109.21
14       186.84      185.88      197
20       922.59      811.01      946.3
28       2161.43     1921.84     2424.15
40       3920.89     3800.44     4918.96
56       7954.88     7601.8      9527.82
75       15015       13890.4     17549.8
100      26499.9     24601.5     26985.4
END

name4 = 'wavefront  N^{2.1±0.3}'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        140.91      116.1       188.07
7        169.99      160.29      209.68
10       531.73      399.4       651.22
14       849.16      816.92      925.52
20       1707.65     1689.61     1855.58
28       3134.69     3065.86     4109.57
40       6487.3      6363.71     8612.29
56       13202.2     12993.3     16944.4
75       30145.9     28772.7     38369.9
100      49805       48220.6     56130.6
END

name5 = 'zero-one  N^{2.0±0.3}'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        107.66      77.59       125.65
7        108.19      76.05       194.84
10       509.11      469.96      863.4
14       1209.81     1122.79     1257.55
20       2610.16     2418.86     2862.74
28       4563.46     4321.37     7657.14
40       8978.58     8392.46     16663.7
56       20625.4     18630       31204.8
75       33507.2     32333.2     60050.3
100      56928.7     54721.2     66300.9
END

name6 = 'jump  N^{1.0±0.4}'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        184.53      172.19      240.32
7        174.47      165.62      200.88
10       223.64      165.43      244.22
14       198.15      189.12      251.33
20       251.49      248.08      263.23
28       299.54      276.61      453
40       365.92      360.95      559.25
56       500.27      492.21      706.75
75       858.01      743.03      1196.11
100      1124.68     1018.47     1168.09
END

name7 = 'bidirectional  N^{1.9±0.4}'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        175.71      144.13      218.55
7        214.47      179.92      302.77
10       708.13      503.81      923.2
14       1064.72     985.14      1291.12
20       2140.38     1953.66     2302.16
28       3917.45     3386.18     6010.23
40       7475.26     6515.68     14683.1
56       14072.6     13475.4     27779.8
75       25259.5     21782.1     39260.4
100      43616.8     40586       73321.2
END

name8 = 'bfs  N^{1.9±0.3}'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        191.9       155.45      277.73
7        223.12      197.78      306.82
10       558.68      510.35      903.1
14       1084.34     1019.16     1300.79
20       2225.93     2051.46     2346.93
28       3838.36     3764.51     6548.2
40       7217.5      6570.69     13875.2
56       15098.1     14108.4     26677.9
75       25862.7     22711.3     46944.3
100      44725.9     40902       62535.2
END

name9 = 'bitset  N^{2.0±0.3}'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        222.23      187.83      314.99
7        256.94      241.15      394.3
10       702.11      575.74      1099.63
14       1357.5      1303.42     1572.88
20       2714.14     2557.17     3089.53
28       4695.16     4640.56     8170.88
40       9451.98     8968.2      16911.7
56       20202.1     18221.1     32082.1
75       32513.6     31941.3     56211.5
100      61246.2     56500.7     72269.6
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

set label 'Time per board on serpentine' noenhanced at screen 0.021, 0.961 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; AMD EPYC, avx2' noenhanced at screen 0.021, 0.921 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1821, screen 0.9786, screen 0.3339, screen 0.8844
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [8.8338 : 1.4137e+05]
set ytics ('10 ns' 10, '30 ns' 30, '100 ns' 100, '300 ns' 300, '1 µs' 1000, '3 µs' 3000, '10 µs' 10000, '30 µs' 30000, '100 µs' 100000)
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
