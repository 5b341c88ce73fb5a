# From pivot, which does not replace this file once it is edited: aab3a57af49ff145
# To draw the plot again, run: gnuplot time-uniform-0.20.gp
reset
set encoding utf8
set terminal svg size 560,562 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'time-uniform-0.20.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.513in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-uniform-0.20.pdf'
# set terminal pngcairo size 1120,1124 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-uniform-0.20.png'

# The columns: the board's side; the time in nanoseconds; and the low and the high end of its interval.

name1 = 'auto  N^{1.1±0.3}'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        26.54       23.57       29.48
7        32.45       27.36       39.17
10       42.89       36.52       55.8
14       42.12       40.15       45.66
20       73.56       66.55       79.09
28       104.76      94.67       114.7
40       163.76      142.91      173.86
56       188.51      175.12      198.74
75       346.34      334.71      366.95
100      466.07      399.39      619.38
END

name2 = 'sweep  N^{1.0±0.3}'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        45.75       39.86       46.92
7        51.18       49.73       61.76
10       60.29       57.12       68.15
14       67.05       66.17       74.52
20       93.41       84.34       97.45
28       107.93      103.2       114.41
40       156.35      141.48      170.83
56       181.74      176.84      185.26
75       328.66      309.41      348.23
100      447.67      378.78      518.81
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        44.11       40.17       51.46
7        45.36       43.12       54.67
10       53.34       52.99       56.19
14       61.4        60.49       62.69
20       133.63      132.56      136.99
28       229.14      228.27      231.24
40       1734.79     1724.92     1776.19
56       3325.96     3287.39     3402.5
75       5929.54     5887.16     5960.88
100      10592       10456.1     10676.4
END

name4 = 'wavefront  N^{1.8±0.4}'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        90.98       89.46       93.32
7        126.52      123.62      130.24
10       211.49      207.79      220.2
14       293.49      291.06      303.94
20       456.52      450.54      484.34
28       717.14      707.37      763.75
40       1146.83     1112.23     1167.48
56       1911.97     1900.65     1940.86
75       5248.95     5196.69     5278.3
100      8091.27     8029.58     8181.83
END

name5 = 'zero-one  N^{1.5±0.3}'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        109.95      103.34      119.71
7        236.28      233.27      247.56
10       456.69      438.77      468.95
14       756.01      743.39      819.89
20       1435.84     1365.82     1510.63
28       2304.55     2246.8      2403.95
40       4073.55     3378.77     4453.09
56       6480.02     6152.66     6784.48
75       10495.8     10109.5     11525.3
100      16937.8     14299.2     25763.8
END

name6 = 'jump  N^{1.8±0.2}'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        433.06      430.94      444.41
7        1011.1      1003.62     1023.44
10       2612.01     2560.03     2624.96
14       6199.18     6167.95     6230.5
20       21435.7     21126.9     21971.4
28       37398       36989.2     38071.1
40       70217.6     69284.2     72211
56       129984      128340      131713
75       228528      225435      233502
100      410719      399500      427892
END

name7 = 'bidirectional  N^{2.1±0.2}'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        245.2       238.61      263.24
7        586.86      584.16      598.09
10       1482.36     1471.97     1500.24
14       3338.57     3324.3      3372.27
20       7526.05     7321.14     7757.7
28       16039.8     15728.6     16730.7
40       36211.8     33951.7     36581.1
56       72323.1     70015.5     76421
75       130140      128084      135208
100      240337      238620      260304
END

name8 = 'bfs  N^{2.0±0.1}'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        286.13      283.7       296.27
7        835.01      829.7       864.23
10       2132.68     2086.3      2165.5
14       4700.75     4624.06     4842.67
20       10178.2     10004.8     11122
28       20670.9     20331.7     21207.7
40       43343.9     41782.7     45491.1
56       84072.1     82907.1     88600.6
75       149532      146946      152032
100      270360      263222      291059
END

name9 = 'bitset  N^{2.0±0.1}'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        314.76      300.65      329.77
7        882.26      863.99      892.24
10       2227.34     2186.61     2242.76
14       4883.74     4747.71     4929.61
20       10605.1     10354.7     10746.2
28       21955.9     21191       22793.9
40       45379.9     44155.8     47674.6
56       87272.2     86068.2     90314.7
75       153017      151461      167335
100      283581      276598      290152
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

set label 'Time per board on uniform:0.20' noenhanced at screen 0.021, 0.963 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.923 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.893 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1821, screen 0.9786, screen 0.3238, screen 0.8577
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [13.845 : 7.2844e+05]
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
