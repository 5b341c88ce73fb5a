# From pivot, which does not replace this file once it is edited: 10012e8291c40497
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

name1 = 'auto  N^{1.0±0.3}'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        47.82       40.24       53.31
7        44.03       38.72       51.56
10       46.64       44.03       47.65
14       41.62       39.66       44.56
20       49.64       47.94       53.73
28       62.61       59.97       65.74
40       84.79       78.3        92.77
56       111.46      104.25      135.35
75       190.97      181.89      203.01
100      262.88      247.09      284.11
END

name2 = 'sweep  N^{1.1±0.3}'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        46.38       36.84       52.52
7        40.87       37.74       56.32
10       45.18       39.91       52.03
14       41          39.36       44.42
20       49.32       47.79       52.84
28       62.72       59.76       66.7
40       83.99       79.22       88.46
56       118.34      103.66      148.5
75       204.02      189.43      207.66
100      266.24      229.8       308.7
END

name3 = 'window  N^{1.8±0.2}'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        55.43       53.14       57.79
7        63.85       57.55       72.03
10       80.99       74.6        89.99
14       102.32      95.5        116.16
20       702.75      655.3       734.97
28       1198.94     1153.22     1233.79
40       2190        2112.56     4483.23
56       4119.2      3852.54     6569.7
75       8197.68     7711.04     8639.93
100      12776.6     12649.1     13730.1
END

name4 = 'wavefront  N^{1.8±0.3}'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        83.01       79.52       96.38
7        110.57      106.4       118.05
10       190.4       184.12      202.04
14       284.05      271.55      352.06
20       429.16      404.23      436.38
28       685.65      654.91      740.83
40       1118.35     1044.69     1359.83
56       1973.06     1851.64     2141.16
75       4852.47     4656.98     5241.3
100      7674.03     7319.37     8294.48
END

name5 = 'zero-one  N^{1.3±0.2}'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        65.53       54.52       71.5
7        69.81       66.37       83.76
10       102.83      97.28       108.2
14       126.76      120.66      131.18
20       196.79      178.01      217.2
28       297.69      272.48      339.52
40       437.49      430.75      478.08
56       702.59      659.51      769.01
75       1099.34     993.06      1429.68
100      1557.47     1419.38     1929.02
END

name6 = 'jump  N^{1.7±0.2}'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        526.31      477.97      544.54
7        1054.09     1026.23     1161.8
10       2402.3      2286.46     2465.4
14       5501.16     5375.35     5987.1
20       8513.69     8407.09     8961.79
28       14125.8     13674.5     15035.2
40       25845       24799       26674
56       47625.6     45755.8     48567.8
75       79930.1     79314.2     89435.8
100      141756      139878      152986
END

name7 = 'bidirectional  N^{2.0±0.2}'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        195.1       178.77      215.67
7        384.41      359.82      550.87
10       779.81      717.73      825.35
14       1725.28     1583.22     1819.44
20       3403.23     3237.23     3842.92
28       6533.53     6245.96     7207.95
40       13887.5     12492.4     15929.3
56       26197.4     24767.6     28785.6
75       47821       42958.9     74612.6
100      83966.4     77377.2     90982.4
END

name8 = 'bfs  N^{2.0±0.2}'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        200.84      188.27      212.35
7        379.04      363.05      445.82
10       798.3       753.54      822.1
14       1742.02     1644.22     1840.51
20       3590.84     3430.41     3847.41
28       6916.83     6726.38     7370.42
40       14036.5     13324.8     14705.9
56       26716.8     25801.1     27942.5
75       48567.4     46470.5     53038.8
100      87067.2     81824.2     103097
END

name9 = 'bitset  N^{2.0±0.2}'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        266.76      261.95      305.56
7        545.94      529.95      609.92
10       1197.87     1134.01     1216.18
14       2596.42     2419.49     2741.67
20       5473.31     5171.52     5597.21
28       10465.4     10190.8     11091.7
40       21760.3     21023.2     24818.2
56       41563       41092.5     43684.8
75       74038.1     73336.7     142514
100      135944      131862      143826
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
set yrange [22.956 : 2.4552e+05]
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
