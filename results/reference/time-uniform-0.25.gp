# From pivot, which does not replace this file once it is edited: 4b57f266d34ce69b
# To draw the plot again, run: gnuplot time-uniform-0.25.gp
reset
set encoding utf8
set terminal svg size 560,562 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'time-uniform-0.25.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.513in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-uniform-0.25.pdf'
# set terminal pngcairo size 1120,1124 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-uniform-0.25.png'

# The columns: the board's side; the time in nanoseconds; and the low and the high end of its interval.

name1 = 'auto  N^{1.3±0.4}'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        50.59       45.44       60.03
7        62.78       57.46       76.13
10       76.85       70.29       80.33
14       95.97       91.33       303.43
20       256.39      231.17      295.25
28       359.51      333.07      844.38
40       587.9       477.51      881.35
56       786.23      725.28      946.63
75       1553.05     1446.61     2214.28
100      2163.51     2105.3      2352.88
END

name2 = 'sweep  N^{1.4±0.3}'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        57.16       55.15       64.35
7        78.49       72.1        84.72
10       107.71      95.94       120.46
14       140.93      130.45      162.45
20       210.03      206.24      239.86
28       315         305.56      359.05
40       625.61      508.35      881.79
56       705.75      647.41      751.55
75       1340.52     1261.8      1513.77
100      1983.27     1905.04     2110.86
END

name3 = 'window  N^{1.8±0.5}'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        56.42       48.38       61.95
7        65.87       60.24       74.37
10       83.81       78.34       91.37
14       149.15      112.11      391.19
20       568.18      535.56      1472.8
28       883.42      864.61      1291.63
40       1718.79     1558.95     2332.45
56       3080.1      2851.84     3710.16
75       5273.41     5232.41     6148.32
100      10135.9     9565.84     11036.4
END

name4 = 'wavefront  N^{1.9±0.3}'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        98.41       95.75       106.44
7        137.5       130.15      159.79
10       226.49      221.88      277.51
14       335.23      327.55      410.23
20       491.02      480.06      512.45
28       805.66      767.04      838.88
40       1493.32     1343.54     2089.5
56       2264.58     2133.15     3164.29
75       6209.62     6081.2      7391.36
100      9879.24     9422.17     10053.8
END

name5 = 'zero-one  N^{1.9±0.2}'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        124.5       117.22      133.86
7        271.3       254.32      293.22
10       572.39      555.24      603.87
14       1179.75     1101.84     1249.79
20       2520.41     2455.7      3206.1
28       5436.55     4884.98     5647.91
40       10047.7     9327.34     11974.8
56       20413.4     18047.1     21751.1
75       31636.9     28518.8     35885.3
100      57117.3     51104.4     62618.4
END

name6 = 'jump  N^{2.1±0.4}'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        416.26      399.95      460.54
7        818.12      797.37      879.54
10       1844.53     1800.67     2014.09
14       4193.32     4056.36     4375.81
20       10732.7     10468.6     12608.1
28       35844.9     33320.9     38456.9
40       70124.1     67709       81864
56       134083      127219      140221
75       224114      221676      237543
100      403067      387726      444928
END

name7 = 'bidirectional  N^{2.1±0.2}'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        241.83      232.56      282.33
7        589.39      577.92      632.09
10       1390.64     1336.49     1582.27
14       2991.03     2913.31     3311.45
20       6598.86     6346.11     8217.51
28       14495       14000.4     15198.4
40       32735.8     29459.5     33304.9
56       60660.7     56916       67697.2
75       108672      104766      114921
100      197989      192704      225222
END

name8 = 'bfs  N^{2.0±0.2}'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        273.92      267.15      284.31
7        799.12      772.02      844.7
10       2000.14     1856.75     2220.59
14       4305.69     4172.17     4493.31
20       9583.29     9226.6      10219.5
28       20383.9     19187.2     21049.8
40       42964.7     40310.2     49676.2
56       83917.4     78503.8     92290.7
75       143294      139801      166754
100      256927      252500      272826
END

name9 = 'bitset  N^{2.0±0.2}'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        292.49      287.1       317.77
7        873.62      777.57      922.64
10       2088.78     1954.94     2328.82
14       4486.25     4292.61     4698.84
20       9905.16     9301.73     11060.8
28       21104.6     19952.8     22889.1
40       44562.7     41339.3     50525.1
56       90390.4     84027.6     92414.7
75       151023      145808      163506
100      261103      258422      281517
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

set label 'Time per board on uniform:0.25' noenhanced at screen 0.021, 0.963 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.923 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.893 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1821, screen 0.9786, screen 0.3238, screen 0.8577
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [27.359 : 7.3896e+05]
set ytics ('30 ns' 30, '100 ns' 100, '300 ns' 300, '1 µs' 1000, '3 µs' 3000, '10 µs' 10000, '30 µs' 30000, '100 µs' 100000, '300 µs' 300000)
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
