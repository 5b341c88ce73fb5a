# From pivot, which does not replace this file once it is edited: 3e5a63251714d681
# To draw the plot again, run: gnuplot time-uniform-0.20.gp
reset
set encoding utf8
set terminal svg size 560,545 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'time-uniform-0.20.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.406in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-uniform-0.20.pdf'
# set terminal pngcairo size 1120,1090 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-uniform-0.20.png'

# The columns: the board's side; the time in nanoseconds; and the low and the high end of its interval.

name1 = 'auto  N^{1.1±0.3}'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        20.62       14.97       26.98
7        19.41       18.2        24.86
10       32.53       31.29       36.68
14       39.51       38.9        52.41
20       74.51       68.06       106.72
28       128.48      122.06      150.2
40       172.71      169.69      197.83
56       203.04      179.01      269.8
75       342.79      325.84      385.21
100      518.79      434.02      603.24
END

name2 = 'sweep  N^{1.0±0.3}'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        47.5        33.33       50.46
7        48.44       45.56       60.5
10       53.86       50.48       60.39
14       78.05       66.83       121.97
20       97.96       87.23       104.85
28       117.68      110.4       130.68
40       171.96      143.35      236.58
56       197.95      164.96      256.03
75       339.66      318.18      355.27
100      471.74      417.5       562.81
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        27.48       24.66       33.65
7        32.26       31.25       45.05
10       43.53       42.03       57.05
14       57.58       56.67       63.96
20       176.66      171.65      209.93
28       1054.44     958.47      1093.21
40       2019.72     1792.61     2225.57
56       3630.46     3419.57     4635.79
75       6274.34     6090.9      6781.78
100      10989.6     10791.3     13334.6
END

name4 = 'wavefront  N^{1.9±0.4}'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        142.62      128.47      217.79
7        200.32      180.8       304.15
10       344.65      328.49      385.07
14       514.24      467.56      666.99
20       747.34      707.18      922.39
28       1334.8      1216.57     1466.89
40       2144.13     2067.73     2530.83
56       3665.45     3562.8      4523.7
75       9685.03     9292.35     10358.9
100      14325.7     14229.6     15464.1
END

name5 = 'zero-one  N^{1.5±0.3}'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        151.66      107.65      187.83
7        260.71      212.55      310.34
10       403.96      387.42      445.51
14       696.85      680.47      932.51
20       1258.76     1151.22     1452.76
28       2194.18     2080.18     2299.18
40       3765.76     3546.33     4154.61
56       5859.41     5716.56     6464.32
75       9459.65     9020.5      10259
100      15708.8     13867.2     22753
END

name6 = 'jump  N^{1.8±0.1}'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        402.76      381.66      490.34
7        897.89      874.07      1085.77
10       2271.52     2221.86     2689.78
14       5631.53     5451.9      7085.81
20       18736.6     18188.5     19644.9
28       32019       31166.1     33155.7
40       62009.8     58548.2     69150
56       112052      109818      131570
75       195263      191883      199043
100      338314      331815      366120
END

name7 = 'bidirectional  N^{2.1±0.2}'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        262.53      231.68      343.15
7        541.57      502.43      725.48
10       1283.33     1222.57     1339.25
14       3048.69     2866.25     3498.1
20       6589.8      6414.61     7274.43
28       13950       13730.6     14617.6
40       32441.7     29718.5     36894.5
56       62840.4     60696.2     67295
75       113145      112134      114275
100      203984      200783      205376
END

name8 = 'bfs  N^{2.0±0.1}'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        292.35      252.7       411.2
7        728.11      697.45      871.15
10       1890.91     1791.41     1947.01
14       4050.69     3868.29     4674.94
20       8572.58     8465.79     9439.09
28       17725.2     17305.2     18503.1
40       37895.6     36032.7     40057.3
56       72037.4     70404.9     81335.4
75       127390      123741      131161
100      220385      218647      226689
END

name9 = 'bitset  N^{2.0±0.1}'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        321.22      276.49      397.02
7        795.63      740.95      934.42
10       1976.23     1880.01     2227.74
14       4368.55     4263.83     5249.02
20       9388.67     9330.38     9681.89
28       19264.9     18828.4     19876.2
40       42575.6     40184       44923.4
56       77408.3     76523.4     87676.6
75       138483      134668      140527
100      241946      234343      248541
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

set label 'Time per board on uniform:0.20' noenhanced at screen 0.021, 0.961 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; AMD EPYC, avx2' noenhanced at screen 0.021, 0.921 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1821, screen 0.9786, screen 0.3339, screen 0.8844
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [8.6894 : 6.3075e+05]
set ytics ('10 ns' 10, '30 ns' 30, '100 ns' 100, '300 ns' 300, '1 µs' 1000, '3 µs' 3000, '10 µs' 10000, '30 µs' 30000, '100 µs' 100000, '300 µs' 300000)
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
