# From pivot, which does not replace this file once it is edited: 9251b5f635a35959
# To draw the plot again, run: gnuplot time-scatter-0.30.gp
reset
set encoding utf8
set terminal svg size 560,562 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'time-scatter-0.30.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.513in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-scatter-0.30.pdf'
# set terminal pngcairo size 1120,1124 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-scatter-0.30.png'

# The columns: the board's side; the time in nanoseconds; and the low and the high end of its interval.

name1 = 'auto  N^{2.4±0.4}'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        25.14       22.87       26.87
7        32.83       27.62       36.85
10       65.51       62.23       71.25
14       85.67       84.63       89.05
20       194.55      187.94      199.02
28       329.47      323         359.67
40       1482.16     1393.34     1542.21
56       2793.29     2741.16     2835.41
75       4710.53     4603.07     4794.19
100      8148.6      7879.06     8194.47
END

name2 = 'sweep  N^{1.8±0.2}'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        53.55       50.11       59.93
7        89.58       87.38       94.59
10       137.37      135.33      145.32
14       217.18      214.27      241.6
20       414         392.11      415.82
28       720.26      665.93      795.5
40       1301.8      1236.23     1381.45
56       2381.06     2337.41     2446.06
75       4949.37     4766.56     5265.92
100      7651.39     7297.47     8064.03
END

name3 = 'window  N^{2.5±0.5}'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        42.09       40.14       46.15
7        48.06       46.27       53.82
10       60.45       59.9        64.75
14       76.69       75.13       77.75
20       168.8       166.54      171.35
28       293.04      285.64      294.28
40       1507.2      1440.8      1568.12
56       2681.69     2659.93     2718.79
75       4516.17     4427.52     4576.46
100      7889.64     7693.06     8104.33
END

name4 = 'wavefront  N^{2.0±0.4}'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        94.08       92.87       102.57
7        140.57      137.69      146.16
10       230.01      224.8       245.36
14       343.93      326.69      360.74
20       531.41      520.75      555.4
28       856.93      841.88      882.7
40       1403.88     1392.71     1426.24
56       2532.3      2438.66     2548.14
75       6989.67     6849.75     7136.83
100      11618.1     11527.6     11759.2
END

name5 = 'zero-one  N^{2.1±0.1}'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        114.6       110.74      120.88
7        285.91      278.96      289.48
10       674.62      653.97      684.21
14       1427.52     1376.51     1467.63
20       3112.56     2987.4      3237.89
28       6414.64     6248.32     6537.73
40       14174.9     13777.3     14959.2
56       28163.3     25886       30397.2
75       50039       46538.2     51198.2
100      89196.2     79387.8     93975.8
END

name6 = 'jump  N^{2.5±0.2}'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        277.47      271.57      285.29
7        564.42      561.89      582.88
10       1288.78     1272.18     1324.63
14       2781        2735.06     2883.19
20       6292.59     6228.12     6402.93
28       13991.2     13303.2     14334.8
40       41032.2     36005.6     44557.2
56       98341.5     97062.5     101277
75       186126      179125      191208
100      337705      335609      342840
END

name7 = 'bidirectional  N^{2.0±0.1}'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        181.89      179.39      188.54
7        449.68      439.93      455.32
10       1082.38     1064.52     1097.63
14       2328.61     2272.44     2347.29
20       4909.44     4872.57     5117.87
28       9836.3      9577.17     10066.2
40       20697.5     19507.4     20931.1
56       40938.4     38911.1     41890.2
75       69050.8     68515.1     70671.5
100      126162      123768      137239
END

name8 = 'bfs  N^{2.0±0.2}'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        194.08      187.12      203.28
7        550.84      540.36      559.31
10       1446.26     1425.63     1490.1
14       3128.3      3061.22     3187.92
20       6850.16     6721.68     6995.66
28       13821.3     13612.2     14078.2
40       29560.3     28028       31025
56       59355.7     57531.4     62612.2
75       101764      96507.5     108054
100      187430      182322      204458
END

name9 = 'bitset  N^{2.1±0.1}'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        208.67      204.23      219.98
7        578.62      574.11      585.6
10       1488.49     1455.8      1510.75
14       3231.1      3205.83     3315.38
20       7045.07     6951.66     7094.08
28       14163.8     13866.7     14613.9
40       29925.4     28526.1     31141.3
56       59372.7     58580.1     60868
75       106329      100937      110946
100      193873      189899      200083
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

set label 'Time per board on scatter:0.30' noenhanced at screen 0.021, 0.963 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.923 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.893 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1821, screen 0.9786, screen 0.3238, screen 0.8577
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [13.537 : 5.7919e+05]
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
